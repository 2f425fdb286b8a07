import { BarChart } from '@mantine/charts';
import type { ReactNode } from 'react';
import { shortDay } from '../common/format.ts';
import '@mantine/charts/styles.css';

interface Props {
  days: { day: string }[];
  series: { name: string; label: string; color: string }[];
  format: (value: number) => string;
}

/** Import it lazily: the chart library is large. */
export default function DayChart({ days, series, format }: Props): ReactNode {
  return (
    <BarChart
      h={220}
      type={series.length > 1 ? 'stacked' : 'default'}
      withLegend={series.length > 1}
      data={days.map((row) => ({ ...row, day: shortDay(row.day) }))}
      dataKey="day"
      series={series}
      valueFormatter={format}
      xAxisProps={{ minTickGap: 32 }}
      yAxisProps={{ width: 'auto', allowDecimals: false }}
    />
  );
}
