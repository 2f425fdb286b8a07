// Node parses every static import before it runs any. So this file and the entry points keep to
// syntax that Node 12 knows, and load the rest with `import()`.
const REQUIRED = 26;

if (Number.parseInt(process.versions.node, 10) < REQUIRED) {
  console.error(
    `Kermes needs Node ${REQUIRED} or later, and this is Node ${process.versions.node}.`,
  );
  process.exit(1);
}
