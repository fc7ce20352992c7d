// The solver of a textbook. Its argument is the number of disks.
function hanoi(n, source, target, spare) {
  if (n === 0) return;
  hanoi(n - 1, source, spare, target);
  console.log(`Move disk ${n} from ${source} to ${target}`);
  hanoi(n - 1, spare, target, source);
}
hanoi(Number(process.argv[2]), "A", "C", "B");
