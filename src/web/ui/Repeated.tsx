import { Button, CloseButton, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { useState } from 'react';
import { say } from '../common/language.ts';

interface Props<Item> {
  initial: Item[];
  addLabel: string;
  children: (item: Item | undefined) => ReactNode;
}

/** Rows of inputs that can be added and removed. */
export function Repeated<Item>({ initial, addLabel, children }: Props<Item>): ReactNode {
  const [keys, setKeys] = useState(() => [...initial.keys()]);
  return (
    <>
      {keys.map((key) => (
        <Group key={key} align="flex-end" wrap="nowrap">
          {children(initial[key])}
          <CloseButton
            size="lg"
            aria-label={say(['Remove', 'Remover', 'Quitar'])}
            onClick={() => setKeys(keys.filter((other) => other !== key))}
          />
        </Group>
      ))}
      <Button
        variant="default"
        size="xs"
        mr="auto"
        onClick={() => setKeys([...keys, Math.max(initial.length, ...keys) + 1])}
      >
        {addLabel}
      </Button>
    </>
  );
}
