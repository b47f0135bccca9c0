const MB = 1024 * 1024;

/** Stripe's bounds on one charge. */
export const CHARGE_CENTS = { least: 50, most: 99_999_999 } as const;

export const LIMITS = {
  jsonBytes: MB,
  jsonDepth: 32,
  planSteps: 50,
  dealSteps: 200,
  moreDays: 30,
  jobsWaiting: 20,
  openWants: 500,
  messagesASide: 100,
  filingsForItem: 50,
  /** Check-ins, reports of being parked, and revisions: each on one deal. */
  reportsOfKind: 1000,
  nextBytes: 8000,
  planDays: 365,
  itemsInStep: 1000,
  itemsInDeal: 5000,
  /** Those whom one email goes to together, copies included. */
  recipients: 20,
  copies: 5,
  attachments: 10,
  replyFiles: 50,
  actsInCall: 100,
  formsOffered: 100,
  pitchTitle: 120,
  pitchBody: 600,
  pitchLinks: 3,
  pitchQuestions: 3,
  note: 280,
  subject: 200,
  message: 10_000,
  documentBlocks: 200,
  documentCharacters: 100_000,
  fileBytes: 25 * MB,
  dealFileBytes: 100 * MB,
  /** Enough for one with each item. */
  agentFiles: 5000,
  rowColumns: 40,
  cell: 2000,
  rowsBytes: 10 * MB,
  importContacts: 20_000,
  importBytes: 20 * MB,
  callsAMinute: 1200,
} as const;
