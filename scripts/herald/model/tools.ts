import type { Action, Body, Reply } from "../contract";
import type { Take } from "../writer";

export interface Tool {
  name: string;
  description: string;
  parameters: Body;
  /** Its reply goes back to the model as it is. */
  use(args: Body): Promise<Reply>;
}

/** The identifiers that the bench has filled in. Anything else in a template is a blank. */
const filledOf = (template: Body): Body =>
  Object.fromEntries(Object.entries(template).filter(([, value]) => typeof value === "string" && value !== ""));

/** An action as a tool. The model is shown only the blanks, so it has no identifier to copy wrongly. */
export function toolOf(action: Action, number: number, take: Take): Tool {
  const filled = filledOf(action.template);
  const {
    properties = {},
    required = [],
    $schema: _,
    ...rest
  } = action.schema as Body & { properties?: Body; required?: string[] };
  const isBlank = (field: string) => !Object.hasOwn(filled, field);
  const subject = action.item_label ? ` for ${JSON.stringify(action.item_label)}` : "";
  return {
    name: `${action.action}_${number}`,
    description: `${action.action}${subject}. ${action.result} Its template is ${JSON.stringify(action.template)}`,
    parameters: {
      ...rest,
      type: "object",
      properties: Object.fromEntries(Object.entries(properties).filter(([field]) => isBlank(field))),
      required: required.filter(isBlank),
    },
    use: (args) => take(action, { ...action.template, ...args, ...filled }),
  };
}
