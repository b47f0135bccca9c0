import type { Provider } from "../carrier";
import type { MastodonSecrets } from "./api";
import { checkMastodon, MastodonFields } from "./link";
import { postCarrier } from "./post-carrier";

export const mastodon: Provider<MastodonSecrets> = {
  name: "mastodon",
  link: { fields: MastodonFields, check: checkMastodon },
  carriers: { post: postCarrier },
};
