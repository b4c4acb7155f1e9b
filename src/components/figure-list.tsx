/** Three headline figures in a row. */
export function FigureList({ figures }: { figures: [label: string, value: string][] }) {
  return (
    <dl className="panel grid grid-cols-3 divide-x">
      {figures.map(([label, value]) => (
        <div key={label} className="flex flex-col-reverse justify-end gap-1 p-3 md:p-5">
          <dt className="text-xs text-muted md:text-sm">{label}</dt>
          <dd className="text-xl font-semibold tracking-tight tabular-nums md:text-3xl">{value}</dd>
        </div>
      ))}
    </dl>
  );
}
