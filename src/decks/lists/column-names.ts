import { languageNamed } from '../languages.ts';

/** What people call their columns, in the app's languages. A word and its translations share one role. */
const NAMES = {
  word: `front term terms word words question expression vocabulary vocab phrase prompt country name element event kanji hanzi character
    simplified vorderseite begriff wort wörter vokabel vokabeln frage ausdruck land anverso término palabra pregunta
    expresión vocabulario país recto terme mot mots vocabulaire pays fronte termine parola domanda paese voorkant woord
    begrip vraag przód słowo słówko pojęcie termin pytanie kraj państwo frente termo palavra pergunta ön kelime sözcük
    terim soru ülke depan kata istilah pertanyaan negara слово термін питання запитання країна كلمة الكلمة مصطلح المصطلح
    سؤال السؤال دولة الدولة البلد शब्द प्रश्न देश 表 表面 単語 用語 言葉 語彙 表現 漢字 問題 質問 国 国名 앞면 단어 용어 질문 문제
    나라 국가 正面 单词 词语 生词 汉字 术语 问题 国家`,
  meaning: `back definition definitions translation translations meaning meanings answer gloss capital symbol year date jahr datum rückseite
    übersetzung bedeutung antwort erklärung lösung hauptstadt reverso definición traducción significado respuesta verso
    définition traduction sens signification réponse capitale retro definizione traduzione significato risposta
    achterkant definitie vertaling betekenis antwoord hoofdstad tył definicja tłumaczenie znaczenie odpowiedź stolica
    definição tradução resposta arka tanım çeviri anlam anlamı cevap başkent belakang definisi terjemahan arti makna
    jawaban визначення переклад значення відповідь столиця تعريف التعريف ترجمة الترجمة معنى المعنى جواب الجواب الإجابة
    العاصمة अर्थ अनुवाद परिभाषा उत्तर राजधानी 裏 裏面 意味 訳 定義 答え 解答 首都 뒷면 뜻 의미 정의 번역 답 정답 수도 背面 意思 释义
    翻译 定义 答案`,
  note: `note notes reading pronunciation example examples sentence extra comment comments hint plural kana hiragana
    furigana romaji pinyin ipa transcription transliteration romanization notiz anmerkung bemerkung lesung aussprache
    lautschrift beispiel beispielsatz satz hinweis nota notas lectura pronunciación ejemplo remarque lecture
    prononciation exemple pluriel lettura pronuncia esempio plurale notitie opmerking uitspraak voorbeeld meervoud
    notatka uwagi wymowa przykład leitura pronúncia exemplo okunuş telaffuz örnek catatan bacaan pelafalan contoh
    примітка нотатка вимова транскрипція приклад ملاحظة ملاحظات النطق مثال टिप्पणी उच्चारण उदाहरण 読み 読み方 よみ ふりがな
    発音 例 例文 メモ 備考 발음 예문 메모 拼音 读音 例句 备注`,
  other: `# № id guid uuid no nr num number index rank page tags unit lesson chapter level category nummer seite lektion
    kapitel kategorie número núm nº n° página unidad lección numéro unité leçon numero pagina lezione bladzijde les lp
    numer strona lekcja lição sıra sayfa ünite nomor halaman номер сторінка урок رقم الرقم صفحة क्रमांक पृष्ठ 番号 ページ 번호
    쪽 序号 编号 页码`,
};

export type Role = keyof typeof NAMES;

/** What a column's name says about it. */
export interface Named {
  role?: Role;
  language?: string;
}

const ROLES = new Map(
  Object.entries(NAMES).flatMap(([role, names]) => names.split(/\s+/).map((name) => [name, role as Role] as const)),
);

function lookUp(word: string): Named {
  const role = ROLES.get(word.toLowerCase());
  return role ? { role } : { language: languageNamed(word) };
}

export const isKnown = ({ role, language }: Named): boolean => !!(role ?? language);

/** Also knows names such as `Word:`, `Example 1`, `English (UK)` and `German word`. */
export function readName(name: string): Named {
  const [, main = '', bracketed = ''] = /^(.*?)[ \d.:：*]*(?:\((.*)\))?$/.exec(name.trim().slice(0, 60)) ?? [];
  const whole = lookUp(main);
  const words = isKnown(whole) ? [whole] : main.split(/[ _/-]+/).map(lookUp);
  if (words.length > 2 || !words.every(isKnown)) return {};
  const roles = words.map(({ role }) => role);
  return {
    // In `Back Extra` and `Sentence Meaning`, the note is what counts.
    role: roles.includes('note') ? 'note' : roles.findLast(Boolean),
    language: [...words, lookUp(bracketed)].find(({ language }) => language)?.language,
  };
}
