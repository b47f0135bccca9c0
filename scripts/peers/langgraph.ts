import { Annotation, Command, END, interrupt, Send, START, StateGraph } from "@langchain/langgraph";
import { PostgresSaver } from "@langchain/langgraph-checkpoint-postgres";
import pg from "pg";
import type { Engine, Letter } from "./engine";
import { sendLetter } from "./mail";

const State = Annotation.Root({
  letters: Annotation<Letter[]>,
  approved: Annotation<boolean>,
  sent: Annotation<string[]>({ reducer: (all, more) => all.concat(more), default: () => [] }),
});

export async function startLangGraph(connectionString: string): Promise<Engine> {
  const checkpointer = new PostgresSaver(new pg.Pool({ connectionString, max: 16 }).on("error", () => {}));
  await checkpointer.setup();

  // A node runs again from its start when it is resumed, so the send is a node of its own, after the interrupt.
  const graph = new StateGraph(State)
    .addNode("ask", () => ({ approved: interrupt<string, boolean>("Send?") }))
    .addNode("send", async ({ letters }) => ({ sent: await Promise.all(letters.map(sendLetter)) }))
    .addEdge(START, "ask")
    .addConditionalEdges("ask", ({ approved, letters }) =>
      approved ? letters.map((letter) => new Send("send", { letters: [letter] })) : END,
    )
    .addEdge("send", END)
    .compile({ checkpointer });
  const thread = (thread_id: string) => ({ configurable: { thread_id } });

  return {
    pause: async ({ id, letters }) => void (await graph.invoke({ letters }, thread(id))),
    approve: async (id) => void (await graph.invoke(new Command({ resume: true }), thread(id))),
  };
}
