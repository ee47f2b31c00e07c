import { isSystemError } from "../files.ts";

const BUSY_CODES = ["EPERM", "EACCES", "EBUSY"];
const FIRST_PAUSE_MS = 10;
const LAST_PAUSE_MS = 1280;

/**
 * Windows refuses to replace or remove a file that a virus scanner, an indexer or a compiler has open for a moment,
 * and so do its drives when another system mounts them.
 */
export async function retryWhileBusy(operation: () => void): Promise<void> {
  for (let pause = FIRST_PAUSE_MS; ; pause *= 2) {
    try {
      return operation();
    } catch (error) {
      if (pause > LAST_PAUSE_MS || !isSystemError(error) || !BUSY_CODES.includes(error.code ?? "")) throw error;
      await new Promise((resume) => setTimeout(resume, pause));
    }
  }
}
