const list = (words: string): string[] => words.trim().split(/\s+/);

/** Refused as whole words only, since they also stand inside harmless ones. These add to obscenity's English list. */
export const UNKIND_WORDS = list(`
  damn dammit damnit hell crap crappy wtf stfu gtfo omfg lmfao fck fuq fuc phuck fvck sht btch biatch
  azz arse badass fatass smartass dik dic kock cawk kunt hoe hoes thot milf boner horny nude nudes naked
  anal anus cum cums cumshot pedo perv pervert
  fcuk fawk phuk fvk fuxk foff effoff effing mofo lmao shyt shiz bish biotch beeyotch bytch ashole basterd
  bugger bellend knobhead tosser slag myass titty nipple nipples condom secks seggs gyat ligma sugma cocaine

  poo poopoo pee peepee butt butts fart farts farted farty urmom urmum yourmom yourmum yomama
  bendover mikehunt mikehawk mikeoxlong hughjass dixienormus moelester nickgurr

  coon coons spic spics gook gooks paki pakis jap japs beaner beaners gyppo injun redskin squaw niga nigs
  homo homos lesbo gay gays queer tard tards spaz midget cripple nazi nazis
  niqqa nibba niglet nword heil autistic terrorist urgay yourgay imgay sogay

  dumb dumbo dummy dumber dumbest moron morons ugliest fat fatty fatso jerk jerks dork
  freak weirdo creep lame suck stink stinks stinky smells smelly usmell yousmell wimp crybaby
  dum dumdum stoopid stupit stuped idot uglee screwu screwyou hate hates hateu
  kys kms godie udie youdie kill killu killme murder suicide

  puta putas puto putos joder jodete jodido conyo culo culero verga pinche polla perra zorra cabron cabrona
  chinga chingar chingada chingado chingate marica mamon carajo cojones caca tetas idiota tonto tonta
  feo fea gordo gorda callate
  putita putito putazo culos culera culeros ojete vergas pinches perras zorras cabrones chingas chingue chingues
  chingon chingadera maricas joto jotos mamona mamada mamadas nomames cagar cagada cagon cagona pedos teta
  pene penes pajero pajera follar boludo boluda pelotudo pelotuda huevon huevona weona guevon
  culiao culiado conchudo cojudo cojuda ctm ptm hdp tontos tontas tarado tarada baboso menso mensa
  mongolico retrasado retrasada sudaca apestas muerete matate teodio
`);

/** Refused wherever they stand, even inside a word. */
export const UNKIND_PARTS = list(`
  asshole dumbass jackass bullshit shithead dipshit goddamn douche bigass kissmyass
  poop butthole butthead buttface buttcrack buttmunch bigbutt bumhole bumface fartface
  ballsack nutsack myballs deeznuts deeznutz scrotum testicle molest onlyfans
  wetback raghead towelhead hitler siegheil whitepower
  stupid idiot imbecil shutup hateyou yousuck youstink killyou killyourself killurself nobodylikesyou
  ugly loser sucks dumbhead isdumb urdumb isgay gayboy fatkid fatboy fatgirl
  mierda pendej gilipolla maricon hijoputa hijueputa putamadre estupid
  hijodeputa hijadeputa malparid conchatumadre conchetumadre conchadetumadre chingatumadre chupamela mamaguevo
`);

/** Obscenity looks for these inside words too, where they are mostly parts of names such as Annalise or Anusha. */
export const TOO_EAGER = list('anal anus cum scat');

/** Real names and plain words in which the lists would find something. Each is a pattern for whole words. */
export const HARMLESS = list(`
  dick(son|inson|erson|ey|ie) (ri|ro|re|ma)ddick fag(an|en|in|ner|undes) fuk(a|o|umi|uda|uoka|ushima|uyama|ui)
  (ak|dar|har|rak|dik|deek|lak|mok|nak|parik|ni|ar|ri)shit shit(al|ij|ong|tu) porn(chai|thip|tip)
  (siri|supa|pata)porn vandyke bích bich_(ngoc|tram|thuy|ha|van) ngoc_bich arsema bonner poopak wankhede
  fu_(kai|qiang|ming|hao|lin|wei|xin|jun) (kung|yu|li|jia|wang|zhang|chen)_fu ana_l
  ass(ef|ou|ma|ya|yria|yrian|ort|orted) negr(ete|oni)

  cockpits? rapeseed shiitakes? closer s[mn]ugly booboo pussy_?cats? dumb?_bells? rac?_coons? garden_hoe
  ugly_duckling
`).map((pattern) => pattern.replace(/_/g, ' '));
