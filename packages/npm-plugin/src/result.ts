export { messagesOf } from "@zdidl/engine/result";
