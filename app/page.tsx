import { headers } from "next/headers";
import { Home } from "@/components/home/home";
import { jobsOf } from "@/components/home/jobs";
import { Landing } from "@/components/home/landing";
import { listOwnAgents } from "@/lib/agents/list-own-agents";
import { currentBench } from "@/lib/bench/current";
import { listDeals } from "@/lib/deals/list-deals";
import { mayShowMailbox } from "@/lib/mail/may-show-mailbox";
import { fundedLane } from "@/lib/money/funded-lane";
import { listWants } from "@/lib/wants/list-wants";
import { currentPerson } from "./session";

export default async function HomePage() {
  const person = await currentPerson();
  if (!person) return <Landing />;

  const bench = currentBench();
  const [wants, deals, ownAgents] = await Promise.all([
    listWants(bench, person.id),
    listDeals(bench, person.id),
    listOwnAgents(bench, person.id),
  ]);
  return (
    <Home
      name={person.name}
      jobs={jobsOf(wants, deals)}
      lane={fundedLane(bench.settings)}
      ownAgents={ownAgents}
      canTry={mayShowMailbox(bench.settings, await headers())}
    />
  );
}
