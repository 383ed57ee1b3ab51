# Given names and nouns that say who is "he" and who is "she".
MAN: >-
  mr | man | boy | husband | father | dad | brother | son | king | uncle | nephew | batsman | watchman | salesman |
  boyfriend | aaron | abdul | adam | ahmed | ajay | alan | albert | ali | amit | andrew | andy | anil | anthony |
  arjun | arthur | arun | ben | benjamin | bert | bill | bob | boris | brian | bruce | bruno | carl | carlos | charles |
  chet | clyde | colin | dan | daniel | dave | david | dennis | derek | diego | dmitri | don | doug | dwayne | ed |
  edward | eric | ethan | felix | frank | fred | gary | george | gopal | gordon | greg | gus | hank | hans | harish |
  harry | hassan | henry | hugh | hugo | ian | igor | imran | isaac | ivan | jack | jacob | jake | jamal | james |
  jason | jeff | jerry | jim | joe | john | jonah | jonas | jorge | jose | joseph | josh | juan | karl | keith | ken |
  kevin | kofi | larry | lars | leo | liam | louis | luis | luke | marco | marcus | mario | mark | martin | mateo |
  matt | michael | miguel | mike | mohan | nate | neil | nick | nils | noah | oliver | omar | oscar | otto | owen |
  pablo | paul | pavel | pedro | pete | peter | phil | pierre | rahul | raj | rajesh | raju | ralph | ram | ramesh |
  ravi | ray | rhys | richard | rob | robert | roger | rohan | romeo | ron | roy | ryan | salim | sanjay | scott |
  sean | simon | stan | steve | suresh | ted | theo | thomas | tim | tobias | tom | tony | victor | vijay | vikram |
  viktor | walt | walter | wes | william | yusuf | zach | abe | adrian | aidan | alfie | alistair | andre | angus |
  anton | archie | arnav | ashok | barry | bernard | brad | brandon | brett | caleb | callum | cedric | charlie |
  chris | christopher | chuck | craig | dale | damian | dario | darren | declan | deepak | dermot | dev | dominic |
  donald | douglas | duncan | dwight | dylan | eddie | edgar | edmund | eli | elliot | emil | enrique | evan | faisal |
  farid | fergus | fernando | finn | gabriel | gareth | gavin | geoff | giles | glen | graham | gregory | harold |
  hari | harvey | hector | howard | huw | ibrahim | idris | ivor | jared | javier | jay | jeremy | joel | jon |
  jonathan | julian | justin | kabir | karan | kenji | kumar | kurt | kyle | leon | lewis | lionel | lucas | magnus |
  malcolm | malik | manoj | manuel | marvin | matthew | max | miles | milo | mohammed | murray | musa | nathan | ned |
  nicholas | nico | nigel | nikhil | norman | ollie | patrick | philip | piet | prakash | quentin | rafael | rajiv |
  rakesh | raul | raymond | reggie | ricardo | rick | rodney | rohit | ronan | rory | ross | rufus | rupert | russell |
  sameer | samir | samuel | sandeep | sebastian | seth | stanley | stefan | stephen | steven | stuart | sunil | sven |
  tariq | terry | toby | todd | tomas | travis | trent | trevor | tyler | varun | vik | vince | vincent | vinod |
  vivek | wayne | wendell | xavier | yuri | zack
WOMAN: >-
  mrs | ms | miss | woman | girl | wife | mother | mum | sister | daughter | queen | aunt | niece | girlfriend | abby | ada | aisha |
  alice | alma | amanda | amy | ana | anita | anjali | ann | anna | anne | asha | barbara | bea | beth | betty |
  bonnie | carla | carmen | carol | catherine | chloe | claire | clara | cora | deepa | devika | diana | dina | elena |
  elizabeth | ella | ellen | emily | emma | eva | eve | farida | fatima | fiona | freya | gail | geeta | gina | grace |
  greta | gwen | hana | hannah | harriet | helen | imogen | ines | ingrid | irene | iris | isla | jane | janet | jenny |
  jessica | jill | joan | joyce | judy | julia | julie | juliet | karen | kate | kavita | laura | leila | lena | lily |
  linda | lisa | liz | lola | lucia | lucy | mara | maria | marta | mary | maya | meena | meera | meg | mia | mona |
  nadia | nancy | neha | nina | nora | olga | olivia | orla | paloma | paula | petra | pooja | priya | rachel | rani |
  rebecca | renee | rita | rosa | rosalind | rose | rowena | ruth | sally | sara | sarah | sita | sofia | sophie | sue |
  susan | tara | tess | tina | uma | vera | wanda | wendy | yara | zoe | abigail | aditi | agnes | alicia | alison |
  amara | amelia | amina | ananya | andrea | angela | annie | anya | audrey | ava | beatrice | becky | bella | bianca |
  bree | brenda | bridget | camille | cara | caroline | cathy | celia | charlotte | cindy | cleo | colette | daisy |
  daphne | debbie | denise | diane | divya | donna | dora | doris | edith | eileen | elaine | eleanor | elise | ellie |
  elsa | enid | erica | erin | esme | esther | evelyn | fay | felicity | flora | frances | gemma | georgia | gita |
  gloria | hazel | heather | heidi | hilda | holly | ida | imelda | isabel | ivy | jackie | jasmine | jennifer |
  joanna | joelle | josie | katie | kavya | keira | kiki | kirsty | lakshmi | lara | lauren | layla | leah | lidia |
  linh | lois | lorna | louise | lydia | mabel | maeve | maggie | marcia | marcy | margaret | margot | marie | marisol |
  martha | megan | mei | melissa | michelle | millie | mina | mira | miriam | molly | monica | morag | naomi | natalie |
  nell | niamh | nicola | nisha | odile | olive | pam | patricia | penny | phoebe | pia | polly | preeti | radha |
  rekha | rhea | riya | roberta | rosie | ruby | sandra | selma | sharon | sheila | shreya | simone | siobhan | sneha |
  sonia | stella | sunita | sylvia | tanya | teresa | tessa | thea | ursula | valerie | vanessa | veronica | vicky |
  violet | yasmin | yolanda | yvonne | zara
