// Times the npm package from Node.js, over the 1,820 hands of four of 1..13. Run js/build first.
import { load } from "../js/dist/index.js";

const loading = performance.now();
const engine = await load();
console.log(`load       ${(performance.now() - loading).toFixed(0)} ms`);

const hands = [];
for (let a = 1; a <= 13; a++)
  for (let b = a; b <= 13; b++)
    for (let c = b; c <= 13; c++) for (let d = c; d <= 13; d++) hands.push([a, b, c, d]);

const jobs = {
  solve: (hand) => engine.solve(hand),
  solvable: (hand) => engine.solvable(hand),
  check: (hand) => engine.check(hand.join(" + "), hand),
  solutions: (hand) => engine.solutions(hand),
  hints: (hand) => engine.hints(hand),
  rate: (hand) => engine.rate(hand),
};

// The least of many rounds leaves out the warm-up, and the machine's other work.
for (const [name, job] of Object.entries(jobs)) {
  let least = Infinity;
  for (let round = 0; round < 40; round++) {
    const start = performance.now();
    for (const hand of hands) job(hand);
    least = Math.min(least, performance.now() - start);
  }
  console.log(`${name.padEnd(10)} ${((least * 1000) / hands.length).toFixed(1)} µs a hand`);
}
