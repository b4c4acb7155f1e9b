import { withBatchedSettings } from '../../../supabase/local/batch-settings.ts';

const OPENING = /^(begin$|select set_config\(|SET LOCAL transaction_read_only)/;
/** RPCs and Auth's look-ups. A prepared read of one of our tables would fail once a test changed its columns. */
const REPEATED = /^select \* from (public\.\w+\(|"auth"\.)/;

/** Sends what opens a request in one packet with its first real statement. If any of it fails, so does that. */
function withPipelinedOpening(unsafe) {
  const opening = [];
  return async (statement, parameters) => {
    const isOpening = OPENING.test(statement);
    // The driver sends a query once it is awaited.
    const query = unsafe(statement, parameters, { prepare: isOpening || REPEATED.test(statement) });
    if (!isOpening) return (await Promise.all([...opening.splice(0), query])).at(-1);
    opening.push(query);
    return [];
  };
}

/** Lite reserves a connection for each request, and would go to the server and back some twenty times. This makes it two. */
export function saveRoundTrips({ connection: { driver } }) {
  const { reserve } = driver;
  driver.reserve = async () => {
    const session = await reserve();
    return Object.assign(session, { unsafe: withBatchedSettings(withPipelinedOpening(session.unsafe), []) });
  };
}
