export const TERMS = { priceCents: 1000, said: { want: "A dinner with friends", budget: "40 euros" } };

export const formOf = (...steps) => ({ overview: "Arrange the dinner.", odds: 0.6, span_days: 20, steps });

export const who = (more = {}) => ({ verb: "who", ...more });
export const email = (more = {}) => ({ verb: "emails", do_line: "Write to them", ...more });
export const work = (more = {}) => ({ verb: "prepares", do_line: "Draw up the menu", ...more });
export const cards = (more = {}) => work({ proof: "cards", fields: ["name", "email", "price"], ...more });
