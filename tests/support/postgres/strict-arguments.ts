const BOOLEAN_TYPE_ID = 16;

function asText(value) {
  if (typeof value === 'boolean' || typeof value === 'number') return String(value);
  return value?.constructor === Object ? JSON.stringify(value) : value;
}

/**
 * PostgREST gives Postgres each argument as text, to read or refuse. Left alone, the driver would pass `true` for the
 * number 1 and any word for `false`, and fail on an object that cannot be printed.
 */
export function sendArgumentsAsText({ connection: { driver } }) {
  driver.options.serializers[BOOLEAN_TYPE_ID] = String;
  const { reserve } = driver;
  driver.reserve = async () => {
    const session = await reserve();
    const { unsafe } = session;
    return Object.assign(session, {
      unsafe: (statement, parameters) => unsafe(statement, parameters.map(asText)),
    });
  };
}
