import type { ButtonProps } from '@mantine/core';
import { Button, Modal, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { notifications } from '@mantine/notifications';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { explain } from '../common/explain.ts';
import type { FormProps } from './Form.tsx';
import { Form } from './Form.tsx';
import { Pending } from './Page.tsx';
import { words } from './words.ts';

export function announce(message = words('done'), color = 'teal'): void {
  notifications.show({
    message,
    color,
    autoClose: color === 'red' ? 10_000 : 2500,
    withCloseButton: false,
  });
}

interface Look {
  label: string;
  primary?: boolean;
  small?: boolean;
  disabled?: boolean;
}

function styleOf({ primary, small, disabled }: Look): ButtonProps {
  return { variant: primary ? 'filled' : 'default', size: small ? 'compact-sm' : 'sm', disabled };
}

/** A button for a change that needs no question. */
export function Action({ run, ...look }: Look & { run: () => Promise<unknown> }): ReactNode {
  const { mutate, isPending } = useMutation({
    mutationFn: run,
    onSuccess: () => announce(),
    onError: (error) => announce(explain(error), 'red'),
  });
  return (
    <Button {...styleOf(look)} loading={isPending} onClick={() => mutate()}>
      {look.label}
    </Button>
  );
}

/** A button that opens a form or, with only a warning, asks for confirmation. */
export function Dialog({
  onSubmit,
  danger,
  warning,
  children,
  ...look
}: Look & FormProps & { warning?: string }): ReactNode {
  const [isOpen, { open, close }] = useDisclosure();
  return (
    <>
      <Button {...styleOf(look)} onClick={open}>
        {look.label}
      </Button>
      <Modal opened={isOpen} onClose={close} title={look.label}>
        <Pending>
          <Form
            label={look.label}
            danger={danger}
            onSubmit={(values) => onSubmit(values).then(close)}
          >
            {warning && <Text size="sm">{warning}</Text>}
            {children}
          </Form>
        </Pending>
      </Modal>
    </>
  );
}
