import { EXPORT_COLUMNS } from '../../export/export-columns.ts';
import type { Field } from '../types.ts';

/** The column made from headings, folders, sheet names or JSON keys. */
export const SECTION_HEADER = 'section';

const SLUG_NAMES = 'slug handle key';
/** A sentence under one of these is a description, and a label is a category. */
const PURPOSE_NAMES = 'function purpose work task usage';

/**
 * Best first: of two matching columns, the earlier name wins. Singular, lower case, letters only.
 * A field that is not here is known by its own name.
 */
const HEADER_NAMES: Partial<Record<Field, string>> = {
  name: `name toolname productname appname tool aitool product app application title software service nom nombre nome titel titre naam nazwa outil herramienta ferramenta название имя 名称 名稱 名字 工具 标题 名前 ツール名 이름 도구 도구명 ${SLUG_NAMES}`,
  url: 'website officialwebsite officialurl officialsite websiteurl websitelink homepage homepageurl 官网 url link site weblink web webseite webadresse siteweb sitioweb href uri address domain host lien enlace adresse сайт ссылка 网址 網址 链接 連結 地址 リンク 링크 주소',
  description: `description shortdescription onelinedescription desc summary about overview excerpt whatis whatitdoe intro introduction tagline beschreibung descripcion descricao descrizione omschrijving opis описание 描述 介绍 介紹 简介 簡介 说明 説明 概要 설명 특징 note comment selection ${PURPOSE_NAMES}`,
  detailed_description: 'detaileddescription longdescription fulldescription detail 详情 详细介绍',
  category: `category primarycategory maincategory majorcategory categoryname taxonomy kategorie categoria categorie категория 分类 分類 类别 類別 カテゴリ カテゴリー 카테고리 분류 ${SECTION_HEADER} group folder type topic subcategory classification ${PURPOSE_NAMES}`,
  logo: 'logo logourl icon iconurl favicon image imageurl img thumbnail 图标',
  tags: 'tag keyword label hashtag schlagworter etiqueta теги 标签 標籤 タグ 태그 subcategory topic',
  key_features: 'keyfeature feature funktionen 功能',
  use_cases: 'usecase useablefor bestfor 用途',
  pros: 'pro advantage strength vorteile 优点',
  cons: 'con disadvantage weakness limitation nachteile 缺点',
  pricing: 'pricing price cost charge preis prix precio preco цена 价格 料金 가격 유료여부',
  starting_price: 'startingprice startprice startsat startingat pricefrom lowestprice minprice entryprice',
  price_currency: 'pricecurrency currency',
  price_period: 'priceperiod billingperiod billingcycle',
  free_plan: 'freeplan hasfreeplan freetier hasfreetier freeversion',
  free_plan_limits: 'freeplanlimit freetierlimit',
  trains_on_data: 'trainsondata trainsonyourdata',
  is_draft: 'isdraft draft',
  discontinued: 'discontinued isdiscontinued',
  image: 'image screenshot screenshoturl',
  pricing_model: 'pricingmodel pricingtype pricingtier pricemodel freepaid freepaidother',
  open_source: 'opensource isopensource oss 开源',
  has_api: 'hasapi api apiavailable apiaccess',
  platforms: 'platform supportedplatform os 平台',
  company:
    'company companyname developer vendor maker publisher organization organisation provider firma unternehmen entreprise empresa 公司',
  launch_date: 'launchdate launched launch launchyear releasedate released releaseyear year 发布日期',
  // Someone else's rating is not our editor's, so only our own export maps it.
  rating: '',
  featured: 'featured isfeatured',
};

const MAX_HEADER_LENGTH = 60;
/** A header that only contains a known name ranks after every exact match. */
const PARTIAL_RANK = 100;
/** These make a header about something other than the tool: "review_url", "category_id", "source link". */
const OTHER_SUBJECT =
  /^(?:id|count|review|source|twitter|linkedin|facebook|youtube|video|screenshot|affiliate|author|user|file|status|score|color|of|other|owner|licen[cs]e)$/;

/** These name a category only when they are said of the tool: "Tool type", but not "Org type" or "Age group". */
const VAGUE_NAMES = new Set(`type group section folder selection ${PURPOSE_NAMES}`.split(' '));
const OF_THE_TOOL = /^(?:ai|tools?|product|app|application|software|service|main|primary|core|key)$/;

/** The last word says what a column holds, except that "Logo link" is a logo and "Vendor name" a company. */
const QUALIFIERS: Partial<Record<Field, Field[]>> = {
  url: ['logo'],
  name: ['company', 'category', 'tags', 'logo'],
};

function wordsOf(header: string): string[] {
  const spaced = header
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '');
  return (
    spaced
      .normalize('NFC')
      .toLowerCase()
      .match(/\p{L}+/gu) ?? []
  );
}

const keyOf = (header: string) =>
  wordsOf(header)
    .join('')
    .replace(/ies$/, 'y')
    .replace(/(?<=.[^s])s$/, '');

const KNOWN = EXPORT_COLUMNS.flatMap((field) =>
  (HEADER_NAMES[field] ?? field)
    .split(' ')
    .filter(Boolean)
    .map((name, rank) => ({ field, key: keyOf(name), rank, isUnspaced: /^[一-鿿가-힣]/.test(name) })),
);

function namedExactly(header: string) {
  if (header.length > MAX_HEADER_LENGTH) return [];
  const key = keyOf(header);
  return KNOWN.filter((known) => known.key === key);
}

/** The fields that a header may stand for, each with a rank: the lower, the surer. */
export function fieldsOfHeader(header: string): Map<Field, number> {
  if (header.length > MAX_HEADER_LENGTH) return new Map();
  const exact = namedExactly(header);
  if (exact.length > 0) return new Map(exact.map(({ field, rank }) => [field, rank]));

  const words = wordsOf(header.replace(/\(.*\)/, ''));
  if (words.some((word) => OTHER_SUBJECT.test(word))) return new Map();
  const isOfTheTool = words.slice(0, -1).every((word) => OF_THE_TOOL.test(word));
  if (!isOfTheTool && VAGUE_NAMES.has(keyOf(words.at(-1) ?? '')) && !words[0]?.startsWith('pric'))
    return new Map();
  const keys = [words.join(''), words.slice(-2).join(''), ...words.toReversed()]
    .map(keyOf)
    .filter((word, index) => !VAGUE_NAMES.has(word) || (isOfTheTool && index <= 2));
  const matches = keys.flatMap((word) =>
    KNOWN.filter((known) => known.key === word || (known.isUnspaced && word.endsWith(known.key))),
  );
  const [last] = matches;
  const match = matches.find(({ field }) => last && QUALIFIERS[last.field]?.includes(field)) ?? last;
  return new Map(match ? [[match.field, PARTIAL_RANK + match.rank]] : []);
}

export const isExactHeader = (header: string, field?: Field): boolean =>
  namedExactly(header).some((known) => !field || known.field === field);

export const isSlugHeader = (header: string): boolean =>
  header !== 'key' && SLUG_NAMES.split(' ').includes(keyOf(header));

export const isRepositoryHeader = (header: string): boolean =>
  /^(?:git(?:hub|lab)?(?:repo(?:sitory)?)?|repo(?:sitory)?|(?:source)?code(?:repository)?|html)(?:url|link)?$/.test(
    keyOf(header),
  );
