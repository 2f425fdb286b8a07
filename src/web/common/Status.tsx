import type { ReactNode } from 'react';
import './status.css';

const TONES = {
  good: ['ACTIVE', 'OPEN', 'PAID', 'SUCCEEDED', 'RESOLVED', 'COMPLETED', 'DELIVERED', 'READ'],
  waiting: ['PENDING', 'PAUSED', 'DELIVERING', 'IN_PROGRESS', 'WAITING', 'RUNNING', 'QUEUED'],
  bad: ['FAILED', 'ABANDONED', 'DISABLED', 'SUSPENDED', 'URGENT', 'HIGH', 'OVERDUE'],
  final: ['DRAWN', 'REFUNDED', 'PARTIALLY_REFUNDED'],
};

interface Props<Value> {
  value: Value;
  label: (value: Value) => string;
}

export function Status<Value extends string>({ value, label }: Props<Value>): ReactNode {
  const tone = Object.entries(TONES).find(([, values]) => values.includes(value))?.[0];
  return (
    <span className="status" data-tone={tone}>
      {label(value)}
    </span>
  );
}
