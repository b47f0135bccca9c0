import { LRUCache } from "lru-cache";
import pLimit, { type LimitFunction } from "p-limit";
import { AGENT_MAILBOX } from "../core/walk/deal";
import { MOST_UNDER_WAY } from "../core/walk/dispatch";
import type { Delivery } from "../features/deals/delivery";

/** On the mailbox that all share, one person's hanging letters leave room for the others'. */
const MOST_OF_ONE_PERSON = MOST_UNDER_WAY - 2;

const limitsOf = (most: number) => new LRUCache<string, LimitFunction>({ max: 10_000, memoMethod: () => pLimit(most) });

/** Gives a way to run each send once its account has a place for it. Those that wait go in order, and are in no doubt. */
export function ceilings() {
  const [accounts, people] = [limitsOf(MOST_UNDER_WAY), limitsOf(MOST_OF_ONE_PERSON)];
  return <T>({ account, outgoing }: Delivery, send: () => Promise<T>): Promise<T> => {
    const onAccount = () => accounts.memo(account)(send);
    return account === AGENT_MAILBOX ? people.memo(outgoing.person.id)(onAccount) : onAccount();
  };
}
