let held: Promise<void> | undefined;
let release = () => {};

/** Makes a visitor's requests wait until `releaseRequests`. */
export function holdRequests() {
  held = new Promise((resolve) => (release = resolve));
}

export const releaseRequests = () => release();
export const whenReleased = () => held;
