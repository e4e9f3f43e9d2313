// Words that say what a picture link is, or where it leads, and not what it shows. The lists are model-written.

interface Vocabulary {
  generic: string;
  /** These only go with the generic words. Alone they can make a real name: "Back to top". */
  fillers: string;
}

const VOCABULARIES: Record<string, Vocabulary> = {
  en: {
    generic:
      'logos?|logotype|wordmark|brand|branding|home|homepage|frontpage|index|image|img|picture|photo|graphic|icon|banner|badge|link|site|website|untitled|alt|header|footer|(?:main|front|start) page',
    fillers:
      'a|an|the|our|this|to|of|for|on|in|go|back|return|click|here|visit|page|web|main|top|nav|navigation|navbar|desktop|mobile|sticky|company|official|default|text|white|black|dark|light|colou?r|small|large|more|information|opens?|new|window|tab|external',
  },
  de: {
    generic: 'startseite|hauptseite|webseite|bild|grafik|firmenlogo',
    fillers: 'der|die|das|des|von|zu[mr]?|zurück|unsere[rs]?|gehen?|hier|klicken|seite',
  },
  es: {
    generic: 'logotipo|inicio|portada|imagen|enlace|sitio|página principal',
    fillers: 'el|la|del?|al|ir|volver|página',
  },
  fr: {
    generic: 'accueil|lien|bannière|page principale',
    fillers: 'le|la|l|d|de|du|à|au|vers|aller|retour|retourner|revenir',
  },
  it: {
    generic: 'logotipo|immagine|sito|pagina (?:iniziale|principale)',
    fillers: 'il|la|di|del|alla|vai|torna|pagina',
  },
  nl: { generic: 'startpagina|homepagina|voorpagina|afbeelding', fillers: 'de|het|van|naar|ga|terug' },
  pt: {
    generic: 'logotipo|logomarca|início|imagem|página (?:inicial|principal)',
    fillers: 'o|d[aeo]|para|ir|voltar|página',
  },
  ru: { generic: 'логотип|лого|главн(?:ая|ую)|изображение|баннер|сайта?', fillers: 'на|перейти|страниц[ау]' },
  uk: { generic: 'логотип|лого|головн[ау]|зображення|банер|сайту?', fillers: 'на|перейти|сторінк[ау]' },
  ar: { generic: '(?:ال)?شعار|الرئيسية|صورة|الموقع', fillers: 'الصفحة|إلى|العودة' },
  ja: {
    generic: 'ロゴマーク|ロゴ|ホームページ|ホーム|トップページ|画像|バナー|サイト|リンク',
    fillers: 'トップ|戻る|移動|[のへに]',
  },
  ko: { generic: '로고|홈페이지|홈|메인|이미지|배너', fillers: '으로|바로가기|이동' },
  zh: { generic: '标志|標誌|徽标|首页|首頁|主页|主頁|图片|圖片|网站|網站', fillers: '返回|回到|回' },
};

const FILE_NAME = /^\S+\.(?:svg|png|jpe?g|gif|webp|avif)$/i;
/** A letter of a script that puts spaces between words. Words of other scripts are found wherever they stand. */
const SPACED_LETTER = '[\\p{sc=Latn}\\p{sc=Cyrl}\\p{sc=Arab}]';

const patternsByLanguage = new Map<string, { generic: RegExp; either: RegExp }>();

function wholeWords(words: string): RegExp {
  const edge = `(?:(?<!${SPACED_LETTER})|(?!${SPACED_LETTER}))`;
  return new RegExp(`${edge}(?:${words})${edge}`, 'iu');
}

/** Pages in any language have English names left in their templates. */
function patternsFor(lang: string): { generic: RegExp; either: RegExp } {
  const language = lang.toLowerCase().split('-', 1)[0] ?? '';
  let patterns = patternsByLanguage.get(language);
  if (!patterns) {
    const vocabularies = Object.entries(VOCABULARIES).filter(([code]) => code === 'en' || code === language);
    const generic = vocabularies.map(([, vocabulary]) => vocabulary.generic).join('|');
    const fillers = vocabularies.map(([, vocabulary]) => vocabulary.fillers).join('|');
    patterns = { generic: wholeWords(generic), either: wholeWords(`${generic}|${fillers}`) };
    patternsByLanguage.set(language, patterns);
  }
  return patterns;
}

export const hasGenericWord = (text: string, lang: string): boolean => patternsFor(lang).generic.test(text);

/** The stretches of a text that are left between its generic words: "Norvik" of "Go to the Norvik home page". */
export function ownPhrasesOf(text: string, lang: string): string[] {
  if (FILE_NAME.test(text)) return [];
  const phrases = hasGenericWord(text, lang) ? text.split(patternsFor(lang).either) : [text];
  // One Latin letter or digit is a slip of the keyboard, or the number of an image.
  return phrases.filter((phrase) => !/^[a-z\d]?$/i.test(phrase.replace(/[^\p{L}\p{N}]/gu, '')));
}
