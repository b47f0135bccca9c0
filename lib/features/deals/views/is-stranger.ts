import type { CardView } from "../deal-view";

/** The person has not given this address, in their Contact book or in a row. */
export const isStranger = (to: CardView["recipients"][number]): boolean => !to.from_contact_book && !to.from_row;
