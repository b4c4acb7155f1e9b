/**
 * Each connection compiles and plans every function for itself, and the driver uses its connections in turn. This
 * gives one of them all the work that it is free for, and the others what overlaps. Returns a way to give it back.
 */
export async function preferOneConnection(database) {
  const { driver } = database.connection;
  const { reserve } = driver;
  const warm = await reserve();
  let isFree = true;
  let isGivenBack = false;
  driver.reserve = async () => {
    if (!isFree) return reserve();
    isFree = false;
    return { unsafe: warm.unsafe, release: () => void (isFree = true) };
  };

  const { query } = database;
  database.query = async (statement, parameters = []) => {
    if (!isFree || isGivenBack) return query(statement, parameters);
    isFree = false;
    return [...(await warm.unsafe(statement, parameters).finally(() => (isFree = true)))];
  };
  return () => {
    isGivenBack = true;
    warm.release();
  };
}
