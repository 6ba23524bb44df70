/** The platform calls this at the start of a run, and again after every crash. See docs/platform.md. */
export default async function run({ clock }) {
  for (;;) {
    await clock.sleepUntil(clock.now() + 60);
  }
}
