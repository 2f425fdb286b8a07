export function downloadJson(fileName: string, value: unknown): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(
    new Blob([JSON.stringify(value, null, 2)], { type: 'application/json' }),
  );
  link.download = fileName;
  link.click();
  URL.revokeObjectURL(link.href);
}
