import type { Provider } from "../carrier";
import { callCarrier } from "./call-carrier";
import { checkAccount } from "./check-account";
import type { TwilioSecrets } from "./client";
import { keysOf, LinkFields } from "./fields";
import { textCarrier } from "./text-carrier";

export const twilio: Provider<TwilioSecrets> = {
  name: "twilio",
  link: {
    fields: LinkFields,
    check(typed, settings) {
      const fields = LinkFields.parse(typed);
      return checkAccount({ ...keysOf(fields), number: fields.phone_number }, settings);
    },
  },
  carriers: { text: textCarrier, call: callCarrier },
};
