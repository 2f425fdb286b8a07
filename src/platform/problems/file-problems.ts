import { defineProblems } from '../../wording/problem.ts';
import { count, field, listOf, number, verbatim } from '../../wording/values.ts';

/** What can be wrong with any spreadsheet, or with one of its cells. */
export const fileProblems = defineProblems('files', {
  empty: { text: ['is empty', 'está em branco', 'está en blanco'] },
  importedAlready: {
    text: [
      'The file has been imported already.',
      'O arquivo já foi importado.',
      'El archivo ya se importó.',
    ],
  },
  repeatedHeading: {
    values: { row: number, column: field },
    text: [
      'Two headings in row {row} both name the {column}. Rename one.',
      'Dois títulos da linha {row} indicam a coluna “{column}”. Renomeie um deles.',
      'Dos encabezados de la fila {row} indican la columna “{column}”. Cambia el nombre de uno.',
    ],
  },
  tooManyRows: {
    values: { most: count },
    text: [
      'The file has more than {most} rows. Split it.',
      'O arquivo tem mais de {most} linhas. Divida-o.',
      'El archivo tiene más de {most} filas. Divídelo.',
    ],
  },
  twoTables: {
    values: { first: verbatim, second: verbatim },
    text: [
      'The sheets "{first}" and "{second}" both have a table. Keep one.',
      'As abas “{first}” e “{second}” têm uma tabela cada. Deixe só uma.',
      'Las hojas “{first}” y “{second}” tienen una tabla cada una. Deja solo una.',
    ],
  },
  missingHeadings: {
    values: { headings: listOf(verbatim, ['; ', '; ', '; ']) },
    text: [
      'No heading was found for: {headings}.',
      'Faltam colunas com estes títulos: {headings}.',
      'Faltan columnas con estos encabezados: {headings}.',
    ],
  },
  unknownFormat: {
    text: [
      'The file is not UTF-8 text or an XLSX workbook. Save it as "CSV UTF-8" or as XLSX.',
      'O arquivo não é texto UTF-8 nem planilha XLSX. Salve-o como “CSV UTF-8” ou XLSX.',
      'El archivo no es texto UTF-8 ni un libro XLSX. Guárdalo como “CSV UTF-8” o XLSX.',
    ],
  },
  unclosedQuote: {
    values: { row: number },
    text: [
      'Row {row} opens a quotation mark that is never closed.',
      'A linha {row} abre aspas que nunca são fechadas.',
      'La fila {row} abre comillas que nunca se cierran.',
    ],
  },
  damaged: {
    text: [
      'The file is damaged, or is not a workbook.',
      'O arquivo está danificado ou não é uma planilha.',
      'El archivo está dañado o no es un libro de cálculo.',
    ],
  },
  tooLargeToRead: {
    text: [
      'The file is too large to read. Split it, or save it as CSV.',
      'O arquivo é grande demais para ser lido. Divida-o ou salve-o como CSV.',
      'El archivo es demasiado grande para leerlo. Divídelo o guárdalo como CSV.',
    ],
  },
  tooManyParts: {
    text: [
      'The workbook has more than 10,000 parts.',
      'A planilha tem mais de 10.000 partes. Salve-a como CSV.',
      'El libro tiene más de 10,000 partes. Guárdalo como CSV.',
    ],
  },
  unpacksTooLarge: {
    text: [
      'The workbook unpacks to more than 100 MB.',
      'A planilha passa de 100 MB ao ser descompactada. Salve-a como CSV.',
      'El libro supera los 100 MB al descomprimirse. Guárdalo como CSV.',
    ],
  },
  tooManyCells: {
    text: [
      'has more cells than the header; put a value that holds the separator in quotes',
      'tem mais células que o cabeçalho; ponha entre aspas o valor que contém o separador',
      'tiene más celdas que el encabezado; pon entre comillas el valor que contiene el separador',
    ],
  },
  notDate: { text: ['is not a date', 'não é uma data', 'no es una fecha'] },
  ambiguousDate: {
    text: [
      'may have the day or the month first; choose the order of dates, or write them as 2027-03-25',
      'pode começar pelo dia ou pelo mês; escolha a ordem das datas ou escreva-as como 2027-03-25',
      'puede empezar por el día o por el mes; elige el orden de las fechas o escríbelas como 2027-03-25',
    ],
  },
  scientificNotation: {
    text: [
      'lost its digits to scientific notation; format the column as text',
      'perdeu dígitos na notação científica; formate a coluna como texto',
      'perdió dígitos por la notación científica; da formato de texto a la columna',
    ],
  },
});
