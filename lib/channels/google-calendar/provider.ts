import type { Provider } from "../carrier";
import type { GoogleSecrets } from "../google/client";
import { eventCarrier } from "./event-carrier";

export const googleCalendar: Provider<GoogleSecrets> = {
  name: "google_calendar",
  carriers: { calendar_event: eventCarrier },
};
