import { z } from "zod";
import { Message } from "../text";
import type { Block } from "./block";

export const PostWords = z.object({ text: Message.describe("The whole post.") });

export const post: Block = {
  kind: "post",
  needs: () => ["post"],
  address: null,
  verb: "posted",
  noun: "post",
  form: () => ({ schema: PostWords, blanks: { text: "" } }),
  prose: ["text"],
};
