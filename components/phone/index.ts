export { OpenAiSignup } from "./openai-signup";
export { TwilioSignup } from "./twilio-signup";
