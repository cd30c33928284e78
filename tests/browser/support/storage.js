/** Makes storage throw, as it does where a school has turned it off. */
export async function blockStorage(page) {
  await page.addInitScript(() => {
    for (const area of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, area, {
        get() {
          throw new DOMException("Blocked", "SecurityError");
        },
      });
    }
  });
}
