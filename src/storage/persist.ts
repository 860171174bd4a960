/** Asks the browser not to clear the site's data on its own. Plain http and Safari 14 have no way to ask. */
export async function askToPersist(): Promise<boolean> {
  try {
    // eslint-disable-next-line compat/compat -- Where it is missing, the answer is no.
    return await navigator.storage.persist();
  } catch {
    return false;
  }
}
