const list = (words: string): string[] => words.trim().split(/\s+/);

/** Refused as whole words only, since they also stand inside harmless ones. These add to obscenity's English list. */
export const UNKIND_WORDS = list(`
  damn dammit damnit hell crap crappy wtf stfu gtfo omfg lmfao fck fuq fuc phuck fvck sht btch biatch
  azz arse badass fatass smartass dik dic kock cawk kunt hoe hoes thot milf boner horny nude nudes naked
  pedo perv pervert poopy butthead

  coon coons spic spics gook gooks paki pakis jap japs wop beaner beaners gyppo injun redskin squaw niga nigs
  homo homos lesbo gay gays queer tard tards spaz sped midget cripple nazi nazis kkk

  dumb dumbo dummy dumber dumbest loser losers moron morons ugly ugliest fat fatty fatso jerk jerks dork
  freak weirdo creep lame suck sucks stinks smelly wimp crybaby kys kms

  puta putas puto putos joder jodete jodido conyo culo culero verga pinche polla perra zorra cabron cabrona
  chinga chingar chingada chingado chingate marica mamon carajo cojones caca tetas pene idiota tonto tonta
  feo fea gordo gorda callate
`);

/** Refused wherever they stand, even inside a word. */
export const UNKIND_PARTS = list(`
  asshole dumbass jackass bullshit shithead dipshit goddamn douche butthole buttface poophead poopface
  wetback raghead towelhead hitler siegheil whitepower
  stupid idiot imbecil shutup hateyou hateu yousuck youstink killyou killurself godie nobodylikesyou
  mierda pendej gilipolla maricon hijoputa hijueputa putamadre estupid
`);

/** Real names and plain words in which the lists would find something. Each is matched as a whole word. */
export const HARMLESS = list(`
  anal(i[aesz]|e[ei]|u|y)[a-z]* [jdkt]anal(ee|yn|ynn|eigh) sanal anush[a-z]* [dt]hanush[a-z]* tanush[a-z]*
  cumm(ing|ings|ins) cumin dick(son|inson|erson|ey) [a-z]{2,}ddick fag(an|en|in|undes) fuk(u|a)[a-z]{2,}
  (ak|har|rak|dik|nak|ni|ar|ri)shit shit(al|ij) porn(chai|thip|tip) [a-z]{3,}aporn vandyke
  ass(ef|ou|ma|ya|yria|yrian|ort|orted) cockpits? rapeseed shiitakes? cucko+s? negr(on|ete|oni) bích
`);
