// Google joins the values of one cell with " ::: ". People use semicolons, slashes, commas and new lines.
const BETWEEN = /:::|;(?!\s*(?:ext|phone-context|isub)=)|[\r\n|]| (?:\/|or) /;
const LONGEST_CELL = 4000;

const split = (cell: string): string[] =>
  cell
    .slice(0, LONGEST_CELL)
    .split(BETWEEN)
    .filter((part) => part.trim());

/** A comma or a space parts addresses only when each part is one: "ana lee@x.test" is a slip, and not lee@x.test. */
export const splitEmails = (cell: string): string[] =>
  split(cell).flatMap((value) => {
    const ways = [/,/, /[\s,]+/].map((between) => value.split(between).filter((part) => part.trim()));
    return ways.find((parts) => parts.length > 1 && parts.every((part) => part.includes("@"))) ?? value;
  });

/** A comma parts numbers only when each part is long enough to be one. Otherwise it is a dialling pause. */
export const splitPhones = (cell: string): string[] =>
  split(cell).flatMap((value) => {
    const parts = value.split(/,|\/(?=\s?\+)/);
    // A spreadsheet keeps a plus as ="+44…", and gives a number that it took for a quantity a ".0".
    const plain = parts.every((part) => part.replace(/\D/g, "").length >= 7) ? parts : [value];
    return plain.map((part) =>
      part
        .trim()
        .replace(/^="?|"$/g, "")
        .replace(/^(\+?\d{7,})[.,]00?$/, "$1"),
    );
  });
