"""The last words of names in OpenStreetMap's name-suggestion-index 9.0, by its contributors, under the BSD
3-Clause licence. See the package's NOTICE file.
"""

LINES = """
a-6 aachen-2 ab-6 academies-2 academy-3 action-1 active-1 administration-3 advertising-1 affairs-2 affichage-1 africa-2
ag-5 agency-4 agglomeration-3 aid-1 air-2 aires-2 alaska-2 ambiente-1 america-4 amsterdam-1 angeles-1 anhalt-2 apotek-1
area-2 argentina-2 army-2 arts-1 as-3 aschaffenburg-1 asia-2 association-4 assurances-2 atlantique-1 audition-1
augsburg-2 australia-3 austria-2 authority-6 auto-2 automata-1 automotive-1 avenue-2 b-2 backer-1 backerei-2 backstube-2
baden-1 bagels-2 bahia-2 bakery-4 bank-8 banka-4 banki-1 bar-4 barcelona-2 baristas-1 barn-2 basket-2 baumarkt-1 bay-2
bayern-2 bazaar-1 bbq-2 bc-2 beach-2 bean-2 beans-1 bear-2 beauty-2 belediyesi-3 berlin-4 bern-2 bhavan-1 bibliotheken-1
bielefeld-1 bike-4 bikes-3 bikeshare-2 bio-2 bleue-1 blue-1 board-6 bochum-1 bogota-2 bolivia-2 bologna-2 bonn-2 books-3
boutique-1 bowls-1 box-4 boy-2 bp-1 branch-1 brandenburg-2 brasil-3 bread-1 bremen-2 brescia-1 brigade-1 brise-2 brna-1
bros-2 brothers-2 brown-1 brussel-2 bucherschrank-2 budejovice-1 burger-4 burgers-3 burrito-2 bw-1 bysykkel-1 c-3 cafe-5
cakes-1 california-2 canada-4 canteen-1 capital-2 car-2 carburanti-1 care-4 carolina-2 carshare-1 carsharing-2 casa-2
cash-3 casino-2 cat-4 catalunya-2 catarina-2 ceara-2 cellular-2 center-5 centers-3 central-2 centre-4 centres-2
centrum-1 change-1 charge-3 charging-2 chemist-2 chicago-2 chicken-4 chile-2 choice-1 church-1 cinema-2 cinemas-4 city-5
civil-1 cleaners-1 clinic-3 clothing-1 club-4 co-5 coast-2 coffee-5 collection-4 college-3 collision-1 colombia-2
columbia-1 com-2 commission-5 communaute-2 communications-2 company-7 conad-1 connect-2 connection-2 conservancy-3
conservation-3 constabulary-3 contact-1 convenience-1 cookies-2 cooperative-6 cordoba-2 corner-2 corporation-5
correction-2 corrections-4 corse-1 cosmetics-2 council-7 counties-2 country-1 county-5 court-1 craig-1 cream-2
creamery-1 credit-2 cross-2 cuba-2 culture-1 custard-1 cycle-2 cycles-1 cz-2 d-2 daily-2 danmark-2 david-2 day-2 de-2
deli-2 delight-1 delta-1 dental-3 department-7 depot-4 design-1 dessert-1 detroit-1 deutschland-3 development-2 dia-1
digital-1 diner-2 direct-2 directorate-1 discount-1 distribucna-1 distribution-2 distribuzione-1 district-9 division-3
dmv-2 dnr-2 dog-2 donuts-3 dortmund-1 dps-1 dresden-2 drive-2 drug-2 drugs-2 duisburg-1 dumpling-2 dusseldorf-1 e-3
east-2 eau-1 eczanesi-4 edison-2 educacion-2 education-5 eg-3 egypt-1 electric-5 electrical-2 electricity-3 electrique-1
elektro-1 elnet-1 emc-2 enel-1 energetika-1 energi-3 energia-4 energie-4 energies-2 energy-7 engineers-1 england-2
environnement-2 equipment-2 esb-2 espana-2 espresso-2 essen-3 est-2 estado-3 estate-2 eure-1 euskirchen-1 exchange-2
exploration-1 express-6 extra-2 face-1 facilities-2 factory-3 falls-1 farm-3 farma-1 farms-2 fashion-2 fe-2 federal-1
federation-2 fi-1 fibre-3 finance-2 financial-3 finland-1 first-1 fit-2 fitness-5 fix-2 flats-1 florida-2 food-3 foods-4
force-3 ford-1 forest-2 forestalia-3 forestry-1 fortaleza-2 foundation-2 fr-1 france-4 free-1 fresh-3 fuel-2 fulda-2
fund-1 fung-1 furniture-3 fylkeskommune-4 garden-2 gas-4 gathering-2 gelderland-1 genova-1 georgia-2 gerais-2 germany-1
getrankemarkt-2 ggmbh-3 ghana-3 giessen-1 glass-2 global-1 gmbh-7 go-4 goods-1 goodwill-2 gottingen-2 government-3
graz-1 greek-2 greens-1 grill-5 grocer-1 groningen-2 group-5 grove-2 gruppe-1 gutersloh-1 guys-2 gym-3 gyms-2 haag-2
hair-2 hamburg-3 hamm-2 hannover-2 hardware-2 hartford-2 hawaii-1 health-6 healthcare-4 hearing-1 heidelberg-1 herne-1
hessen-2 hill-2 hire-2 holding-2 holdings-3 holland-2 holstein-2 home-4 homes-1 hospital-2 hospitals-2 hotel-4 hotels-5
house-5 hub-3 hut-2 hyatt-2 hydro-3 hypermarket-1 hyvinvointialue-1 i-3 ice-2 ii-4 iii-2 iks-2 immobilien-1 immobilier-2
in-2 inc-3 india-2 indonesia-2 industries-4 infra-1 infrastructure-2 inn-4 inns-2 inpost-1 institute-2 insurance-4
international-3 investments-2 iowa-1 ireland-2 isd-3 it-2 italia-2 itfaiyesi-1 iv-1 james-1 janeiro-2 japan-2 jeans-2
jena-1 jewelers-2 jewellers-2 jewellery-2 john-2 jones-2 juice-2 justice-2 justicia-1 k-2 kantonalbank-4 kargo-2
karlsruhe-2 karpaty-1 kassel-2 kaupunki-4 kebab-2 kenya-2 kft-3 kg-5 kids-3 king-3 kingdom-1 kitchen-3 kliniken-3
koleji-1 koln-2 kommun-4 kommune-6 kong-2 kors-2 kosice-1 kozpont-2 kraft-2 kraftlag-2 kraftwerke-1 kraj-1 krakow-1
kreuz-2 kunta-1 kz-1 l-4 lab-3 labem-2 labs-2 lan-4 land-3 lands-2 leaf-1 learning-2 legion-1 leipzig-2 leisure-1
lekaren-2 lesotho-1 less-1 libraries-3 library-6 libre-2 life-3 light-3 lille-2 lima-1 limited-6 line-1 liquor-2
liquors-2 living-2 llc-2 llobregat-1 local-2 locker-2 logistics-2 loire-2 london-3 lot-2 louisiana-2 lp-1 ltd-5 ltda-2
lube-1 lublin-1 lumber-1 lyon-2 m-2 macau-1 machine-1 madrid-2 magdeburg-1 mail-2 main-2 malaysia-3 malls-1 management-3
mannheim-1 marche-1 market-5 marketplace-2 markets-2 markt-2 marseille-2 mart-5 martin-2 maternity-1 max-2 mbh-3 media-3
medical-2 medicine-2 mega-1 mer-1 metro-2 metroparks-1 metropole-3 mexicana-1 mexico-3 meyer-1 michigan-2 midstream-3
miejski-4 milano-2 mini-2 misiones-2 mission-1 mississippi-2 mobil-2 mobile-3 mobility-3 monaco-1 monde-1 money-2
montpellier-1 montreal-1 more-2 morgan-1 mortgage-1 mostar-1 motorrad-1 motors-2 mountain-2 move-1 mudurlugu-1 munchen-2
municipal-1 munster-2 music-1 mutual-1 n-2 nacion-2 nacional-2 nation-1 nationale-2 naturschutz-1 navy-2 neckar-1
nederland-1 negro-3 net-3 nett-4 network-3 networks-3 netz-4 netze-3 neuquen-3 neuss-2 nevada-1 new-1 niederosterreich-2
niedersachsen-2 nl-1 noodle-1 noord-1 nord-3 norte-3 northwest-1 now-3 nsw-2 numerique-1 o-4 office-4 offshore-3 ohio-2
oil-5 oise-1 oklahoma-1 on-2 onderwijs-2 one-3 ontario-2 op-2 operating-4 operations-1 operative-2 optical-3 optik-3
optique-1 orange-2 organic-1 oro-2 osterreich-1 ou-1 ouest-1 out-1 outdoor-2 outdoors-2 outfitters-1 outlet-3 outlets-1
oy-4 p-2 pacific-1 paints-2 paketomat-1 pampa-1 paraiba-1 paris-3 park-5 parking-3 parkolas-3 parks-5 partners-3
partnership-4 parts-3 party-1 pathology-3 patrol-3 paulista-1 paulo-3 pawnshop-2 paz-1 pennsylvania-1 people-2
pernambuco-1 peru-2 petrol-1 petroleum-4 petroli-2 pfalz-1 pharm-2 pharmacy-4 pinhais-1 pipeline-5 pipelines-2 pizza-6
pizzeria-3 pl-2 place-2 planet-2 plastics-1 plaza-1 plc-2 plus-4 point-3 poistovna-2 pojistovna-2 poke-2 police-5
politi-2 polizei-1 polska-3 popular-2 portugal-3 post-4 posta-2 pot-2 potsdam-2 power-6 poznan-2 press-2 price-1
production-2 products-2 properties-2 property-2 protection-2 pub-2 publica-3 publicite-2 publico-2 publicos-1 pubs-2 q-2
quebec-2 r-2 rack-1 rad-2 rail-2 railway-2 railways-1 ramen-2 ranch-1 realty-2 rec-1 recreation-5 recycling-2 reims-2
reiseburo-1 renewables-4 rental-1 rentals-2 republic-3 republiky-3 rescue-3 residential-1 resorts-4 resources-4
restaurant-3 revenue-1 rica-1 rio-1 rios-1 rite-1 rivierenland-1 roadhouse-1 roasters-3 rock-2 roma-2 rosa-1 rostock-1
rotterdam-1 rouen-1 rouge-1 ru-2 rural-2 rzeszow-1 s-8 sa-3 saarbrucken-2 saarland-2 sachsen-2 safety-2 sales-2 salon-1
salons-1 salud-3 sandwiches-3 sang-1 santander-2 sante-2 santo-2 saude-3 saunier-2 save-2 savings-1 scholen-1 school-4
schools-7 science-1 scotia-1 scotland-3 se-2 secret-1 security-2 seine-1 select-2 sergipe-2 service-7 services-6 sh-2
shack-1 share-3 sharing-1 sheraton-1 shoes-3 shop-5 shops-2 siena-1 sirketi-2 sl-3 slovakia-1 slovensko-2 smith-1
social-3 sociale-1 society-3 sol-2 solar-3 solutions-3 sons-2 spa-3 space-2 sparkasse-3 sporitelna-2 sport-4 sports-3
spot-1 sr-3 stad-2 stadtwerke-2 star-2 state-1 station-3 steakhouse-2 steiermark-2 stop-2 storage-4 store-5 stores-3
street-2 studio-2 studios-2 stuttgart-3 style-1 subs-2 sud-1 sudwest-1 sugar-1 suites-4 sul-3 super-2 supermarket-3
supermarkets-2 supermercados-1 superstore-2 supplies-2 supply-3 sur-2 survey-2 sushi-4 system-5 systems-3 t-2 table-1
taco-2 tacos-3 tang-1 tarentaise-1 tasmania-2 tea-4 tech-1 technologies-1 technology-1 telecom-3 telekom-2 tennessee-2
tennis-1 teplice-2 texas-4 theatres-2 therapy-1 things-1 tiles-2 time-2 tire-3 tirol-2 together-1 tools-1 top-1
toronto-1 tours-2 town-2 township-3 transmission-4 transportation-5 travel-3 treat-1 tree-2 trier-2 trucks-1 trust-8
tubingen-1 u-3 uganda-2 uk-3 ulm-1 unilabs-1 union-5 university-5 up-2 us-2 usa-3 utilities-4 utility-1 utrecht-1 v-5
valley-3 value-1 vancouver-2 vehicles-4 velbert-1 velo-2 venezuela-2 verde-2 verkehrsgesellschaft-1 vert-2 victoria-2
village-2 virginia-1 vision-3 vorpommern-1 w-2 waffles-1 wald-1 warehouse-4 warszawy-2 wash-3 water-5 way-2 weimar-2
wellness-2 west-3 white-1 wien-2 wildlife-3 williams-1 wind-3 wings-2 wireless-2 witten-2 wok-1 works-2 world-3
wurttemberg-3 x-3 xl-1 york-2 you-1 zagreb-1 zealand-2 zero-1 zone-3 zoo-2 zrt-3 zuid-1 zurich-2
""".splitlines()
