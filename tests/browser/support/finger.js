const STEPS = 4;
const STEP_S = 0.01;

async function centre(target) {
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * Drags a finger from one element to another, and lifts it while it is still moving. Each touch
 * carries its own time, so the browser sees the same speed however busy the machine is.
 */
export async function flick(from, to) {
  const [start, end] = [await centre(from), await centre(to)];
  const browser = await from.page().context().newCDPSession(from.page());
  const began = Date.now() / 1000 - STEPS * STEP_S;
  const touch = (type, step, touchPoints) =>
    browser.send("Input.dispatchTouchEvent", {
      type,
      touchPoints,
      timestamp: began + step * STEP_S,
    });

  await touch("touchStart", 0, [start]);
  for (let step = 1; step <= STEPS; step++) {
    const along = (axis) => start[axis] + ((end[axis] - start[axis]) * step) / STEPS;
    await touch("touchMove", step, [{ x: along("x"), y: along("y") }]);
  }
  await touch("touchEnd", STEPS, []);
}
