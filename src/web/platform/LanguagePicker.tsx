import { NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { chooseLanguage, language, LANGUAGES, say } from '../common/language.ts';

export function LanguagePicker(): ReactNode {
  return (
    <NativeSelect
      w={160}
      aria-label={say(['Language', 'Idioma', 'Idioma'])}
      data={LANGUAGES.map(({ code, name }) => ({ value: code, label: name }))}
      value={language.code}
      onChange={({ target }) => chooseLanguage(target.value)}
    />
  );
}
