const HOSTS = ["home", "work", "moved"] as const;
type Host = (typeof HOSTS)[number];

// A friend's name is in each of their addresses and numbers, so that the log can say whom a message reached.

export const addressOf = (friend: string, host: Host): string =>
  `${friend.toLowerCase().replace(" ", ".")}@${host}.test`;

export function numberOf(friend: string, host: Host): string {
  const digits = friend.match(/\d+/g)?.map((part) => part.padStart(3, "0"));
  return `+1415${HOSTS.indexOf(host) + 2}${digits?.join("")}`;
}

export const friendAt = (address: string): string =>
  address.startsWith("+")
    ? `Friend ${Number(address.slice(-6, -3))}-${Number(address.slice(-3))}`
    : address.replace(/^friend\.(.*)@.*/, "Friend $1");

export const hasMoved = (address: string): boolean =>
  [addressOf, numberOf].some((of) => of(friendAt(address), "moved") === address);
