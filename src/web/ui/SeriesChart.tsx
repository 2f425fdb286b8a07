import { CompositeChart } from '@mantine/charts';
import type { ReactNode } from 'react';

interface Props {
  rows: Record<string, string | number>[];
  /** The field that labels the horizontal axis. */
  by: string;
  series: { name: string; label: string; color: string; type: 'bar' | 'line' }[];
  format: (value: number) => string;
}

/** Import it lazily: the chart library is large. */
export default function SeriesChart({ rows, by, series, format }: Props): ReactNode {
  return (
    <CompositeChart
      h={240}
      data={rows}
      dataKey={by}
      series={series}
      withLegend={series.length > 1}
      withDots={false}
      curveType="linear"
      maxBarWidth={48}
      valueFormatter={format}
      xAxisProps={{ minTickGap: 12 }}
      yAxisProps={{ width: 'auto' }}
    />
  );
}
