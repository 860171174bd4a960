const list = (words: string): string[] => words.trim().split(/\s+/);

/** Refused as whole words only, since they also stand inside harmless ones. These add to obscenity's English list. */
export const UNKIND_WORDS = list(`
  damn dammit damnit hell crap crappy wtf stfu gtfo omfg lmfao fck fuq fuc phuck fvck sht btch biatch
  azz arse badass fatass smartass dik dic kock cawk kunt hoe hoes thot milf boner horny nude nudes naked
  anal anus cum cums cumshot pedo perv pervert poopy butthead

  coon coons spic spics gook gooks paki pakis jap japs beaner beaners gyppo injun redskin squaw niga nigs
  homo homos lesbo gay gays queer tard tards spaz midget cripple nazi nazis

  dumb dumbo dummy dumber dumbest loser losers moron morons ugly ugliest fat fatty fatso jerk jerks dork
  freak weirdo creep lame suck sucks stinks smelly wimp crybaby kys kms godie hateu killu

  puta putas puto putos joder jodete jodido conyo culo culero verga pinche polla perra zorra cabron cabrona
  chinga chingar chingada chingado chingate marica mamon carajo cojones caca tetas idiota tonto tonta
  feo fea gordo gorda callate
`);

/** Refused wherever they stand, even inside a word. */
export const UNKIND_PARTS = list(`
  asshole dumbass jackass bullshit shithead dipshit goddamn douche butthole buttface poophead poopface
  wetback raghead towelhead hitler siegheil whitepower
  stupid idiot imbecil shutup hateyou yousuck youstink killyou killyourself killurself nobodylikesyou
  mierda pendej gilipolla maricon hijoputa hijueputa putamadre estupid
`);

/** Obscenity looks for these inside words too, where they are mostly parts of names such as Annalise or Anusha. */
export const TOO_EAGER = list('anal anus cum scat');

/** Real names and plain words in which the lists would find something. Each is a pattern for a whole word. */
export const HARMLESS = list(`
  dick(son|inson|erson|ey) (ri|ro|re|ma)ddick fag(an|en|in|undes) fuk(uda|uoka|ushima|uyama|ui)
  (ak|dar|har|rak|dik|nak|ni|ar|ri)shit shit(al|ij) porn(chai|thip|tip) (siri|supa|pata)porn vandyke bích
  ass(ef|ou|ma|ya|yria|yrian|ort|orted) cockpits? rapeseed shiitakes? negr(ete|oni)
`);
