import type { Provider } from "../carrier";

export const googleCalendar: Provider = { name: "google_calendar", carriers: {} };
