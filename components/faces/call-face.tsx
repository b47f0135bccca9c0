import { Notice } from "@/components/ui";
import { AI_DISCLOSURE } from "@/lib/core/acts/ai-disclosure";
import type { ConversationWords } from "@/lib/core/acts/call";
import { Prose } from "./linked";
import { type FaceProps, From, Paper, Passage, Times, To, wordsOf } from "./parts";

export function CallFace({ card }: FaceProps) {
  const { script, voice } = wordsOf<Pick<ConversationWords, "script"> & Partial<ConversationWords>>(card);
  const head = (
    <>
      <From card={card} />
      <To card={card} />
    </>
  );
  return (
    <>
      {voice && (
        <Notice title="You approve the goal, not every word">
          An AI voice holds this conversation. You get the transcript.
        </Notice>
      )}
      <Paper card={card} head={head}>
        <Passage label={voice ? "It opens with" : "Read aloud"}>
          {voice && <p>{AI_DISCLOSURE}</p>}
          <Prose text={script} />
        </Passage>
        {voice && (
          <>
            <Passage label="Its goal">
              <Prose text={voice.goal} />
            </Passage>
            <Passage label="To find out">
              <Prose text={voice.bring_back} />
            </Passage>
            {voice.times?.length ? <Times label="Times it may offer" times={voice.times} /> : null}
          </>
        )}
      </Paper>
    </>
  );
}
