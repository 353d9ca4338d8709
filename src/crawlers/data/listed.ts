import { type Crawler, crawler, type Purpose } from '../crawler.ts';

// Facts from public lists, chiefly github.com/ai-robots-txt/ai.robots.txt, so all are second-hand.
// "Data scraper" and "data provider" do not say what the data is for: such a crawler's purpose is unknown.

/** Tokens with their operator, or null where that is not known, sorted by whether they honour the file. */
type Listing = Partial<Record<Crawler['honours'], Readonly<Record<string, string | null>>>>;

function listed(purpose: Purpose, listing: Listing): Crawler[] {
  return (['yes', 'partly', 'no', 'unknown'] as const).flatMap((honours) =>
    Object.entries(listing[honours] ?? {}).map(([token, operator]) =>
      crawler(token, {
        operator,
        purpose,
        honours,
        secondHand: true,
        reading: operator === 'Google' ? 'google' : 'standard',
        aliases: token === 'Brightbot' ? ['Brightbot 1.0'] : [],
      }),
    ),
  );
}

export const LISTED_AI_CRAWLERS: readonly Crawler[] = [
  ...listed('ai-training', {
    yes: {
      AI2Bot: 'Ai2',
      'Ai2Bot-Dolma': 'Ai2',
      FacebookBot: 'Meta',
      FriendlyCrawler: null,
      'ICC-Crawler': 'NICT',
      SBIntuitionsBot: 'SB Intuitions',
      VelenPublicWebCrawler: 'Velen',
      Cotoyogi: 'ROIS',
    },
    no: { DeepSeekBot: 'DeepSeek', ISSCyberRiskCrawler: 'ISS-Corporate', LAIONDownloader: 'LAION' },
    unknown: {
      Brightbot: 'Bright Data',
      'cohere-training-data-crawler': 'Cohere',
      Factset_spyderbot: 'FactSet',
      img2dataset: null,
      'Sidetrade indexer bot': 'Sidetrade',
      TikTokSpider: 'ByteDance',
      Timpibot: 'Timpi',
    },
  }),
  ...listed('ai-search', {
    yes: {
      'amazon-kendra': 'Amazon',
      Anomura: 'Direqt',
      'atlassian-bot': 'Atlassian',
      'Cloudflare-AutoRAG': 'Cloudflare',
      YouBot: 'You.com',
    },
    no: { iaskspider: 'iAsk' },
    unknown: {
      AddSearchBot: null,
      AIWebIndex: 'Lyrenth',
      Andibot: 'Andi',
      'AzureAI-SearchBot': null,
      Channel3Bot: null,
      ExaSearchBot: 'Exa',
      LinkupBot: null,
      'Querit-SearchBot': 'Querit',
      QueritBot: 'Querit',
      ZanistaBot: null,
    },
  }),
  ...listed('user-fetch', {
    yes: { 'ChatGPT Agent': 'OpenAI', Devin: 'Devin AI', KlaviyoAIBot: 'Klaviyo' },
    unknown: {
      'AI2Bot-DeepResearchEval': 'Ai2',
      'amazon-QBusiness': null,
      AmazonBuyForMe: 'Amazon',
      'bigsur.ai': 'Big Sur AI',
      'Claude-Code': null,
      Code: null,
      'cohere-ai': 'Cohere',
      Cursor: null,
      'GeistHaus-PageFetcher': 'GeistHaus',
      'Gemini-Deep-Research': null,
      'Google-Gemini-CLI': 'Google',
      'GoogleAgent-Mariner': 'Google',
      'GoogleAgent-URLContext': 'Google',
      'kagi-fetcher': 'Kagi',
      'Kimi-User': 'Moonshot AI',
      LinerBot: null,
      'Manus-User': 'Butterfly Effect',
      NotebookLM: null,
      NovaAct: null,
      opencode: null,
      Operator: null,
      PhindBot: 'Phind',
      'Poggio-Citations': 'Poggio',
      QualifiedBot: 'Qualified',
      'Shap-User': null,
      TongyiBot: 'Alibaba',
      Trae: null,
      TwinAgent: 'Twin',
      UseAI: null,
      YiyanBot: 'Baidu',
    },
  }),
  ...listed('unknown', {
    yes: {
      aiHitBot: 'aiHit',
      bedrockbot: 'Amazon',
      Crawlspace: 'Crawlspace',
      FirecrawlAgent: 'Firecrawl',
      ImagesiftBot: 'ImageSift',
      'Mozilla-Tabstack': 'Mozilla',
      omgili: 'Webz.io',
      omgilibot: 'Webz.io',
      OpenAI: 'OpenAI',
      Panscient: 'Panscient',
      'panscient.com': 'Panscient',
      ShapBot: 'Parallel',
      TerraCotta: 'Ceramic AI',
    },
    // Whoever runs these tools decides.
    partly: { Diffbot: 'Diffbot', Lightpanda: null },
    no: { 'Linguee Bot': 'Linguee', Thinkbot: 'Thinkbot' },
    unknown: {
      AgentTimes: 'The Agent Times',
      ApifyBot: null,
      ApifyWebsiteContentCrawler: null,
      'Aranet-SearchBot': null,
      Awario: 'Awario',
      BuddyBot: 'BuddyBotLearning',
      'ChatGLM-Spider': null,
      CloudVertexBot: null,
      CragCrawler: 'CragSoftware',
      Crawl4AI: null,
      'Datenbank Crawler': 'Datenbank',
      'Echobot Bot': 'Echobox',
      EchoboxBot: 'Echobox',
      ExaBot: null,
      'Google-Firebase': 'Google',
      HenkBot: null,
      iAskBot: null,
      imageSpider: null,
      'Kangaroo Bot': null,
      KunatoCrawler: null,
      'laion-huggingface-processor': null,
      LCC: null,
      MyCentralAIScraperBot: null,
      NagetBot: 'Naget',
      'netEstate Imprint Crawler': 'netEstate',
      newsai: null,
      PanguBot: 'Huawei',
      'Poseidon Research Crawler': 'Poseidon Research',
      QuillBot: 'QuillBot',
      'quillbot.com': 'QuillBot',
      Reflectionbot: 'Reflection',
      Scrapy: 'Zyte',
      Spider: null,
      TavilyBot: null,
      'Terra Cotta': null,
      WARDBot: 'WEBSPARK',
      'Webzio-Extended': null,
      wpbot: 'QuantumCloud',
      WRTNBot: null,
      YaK: 'Meltwater',
    },
  }),
];

export const LISTED_OTHER_CRAWLERS: readonly Crawler[] = [
  // AI lists hold PetalBot, but blocking it takes a site out of Petal Search.
  ...listed('search', { yes: { PetalBot: 'Huawei' } }),
  ...listed('seo', { yes: { 'SemrushBot-OCOB': 'Semrush', 'SemrushBot-SWA': 'Semrush' } }),
  // Real files often name these.
  ...listed('unknown', {
    unknown: {
      BLEXBot: null,
      DataForSeoBot: null,
      DotBot: null,
      'magpie-crawler': null,
      Nutch: null,
      rogerbot: null,
      TurnitinBot: null,
    },
  }),
];
