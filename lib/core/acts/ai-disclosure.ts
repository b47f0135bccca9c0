// A call's card shows this too, so it stands apart from the schemas, which a browser should not have to fetch.

/** A conversation opens with these words. The phone network reads them, so no model can leave them out. */
export const AI_DISCLOSURE = "Hello. This is an AI assistant, not a person, and this call is transcribed.";
