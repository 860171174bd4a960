import { names } from './names.ts';

/** What the parameters of problems are called. */
export const PARAMETERS = names(`
  task ask deal story bottom top kind number turn first second place start count parts shape operation
  setting extra wording left stretch a b c times width pair other right unknown squares step height smaller
  by shown size base numbers wholes model amount length part angle from thing factor short solid sides tilt
  across leftScale rightScale example d claim use groups rule unit support written split rest small leftTop
  leftBottom rightTop rightBottom amounts third tenths hundredths ones gaps tick price data asked pose
  divisor quotient known missing long guided change stacked shift fold letters group shapes down folds holes
  level to net apart gap columns rows tile added layout clockwise otherSides way square least longest form
  otherTurn side relation hours overlapping lidless high deep type
`);

/** The only words that a problem's parameters, or a wrong answer, can have in a link. */
export const WORDS = names(`
  over B C A read plain count add D bar bars E F multiply none d R words shade larger name times missing
  less and dungeon potion place write sign neither greater line product match flip pictured story school
  wider shortcut slide G fraction mixed solve left least pyramid prism square right associative circle
  to-fraction commutative subtract garden guided coins total compare up tiles sum gem more difference added
  drawn equal other corners smaller join check which frog by pieces chart figure draw find equation
  rectangle identity change share trade columns down minus plus turn to-decimal hall gems field H paper map
  poster complete bottom sides drop prime faces triangle next pick pair worms goblin market bySides sizes
  lb-oz kind coin opposite rhombus kg-g l-ml acute keys number dragon fangs trail video score divide mine
  rising hexagon wall trapezoid pentagon table rope turned obtuse edges estimate swap factor I parallelogram
  longer rightTrapezoid rightAngles greatest wholes week-day race potions shield side-story everyday hr-min
  snail solidOfNet banner sort groups array dots blocks to-mixed four-sides quarters value min-sec parallel
  quotient day-hr perpendicular rightKite house m-cm longHexagon yd-ft falling easy ft-in diagonals
  equilateral acuteTriangle units pizza tenths term sail clipped kite part from-whole stickers tables photos
  boats pages shop digits floor composite ticket widest pairs door partner ray top scroll add-turned
  rightTriangle both jumbled lopsided shape hundredths halfSquare rows narrow feature multiples middle km-m
  after yd-in size side-figure clock cubeNet overlapping lidless oneDegree block packs half group-middle
  segment tallTriangle story-reason hundreds first wideTriangle inShape to-dollars to-hundredths
  squarePyramid many-change strips extra ratio uneven measured digit two-change side to-tenths to-cents J
  tens obtuseTriangle cut muffins brew story-name start dart tunnel gold taken cheese clockwise fewer yes
  group-first no loot triangularPyramid triangularPrism untrue backward arrow tee book products
  rectangularPrism short shells torches bus simplest others long sentence build spokes chests hike beads
  arrows quarter laps quarterBack flour tank slice from-perimeter unshaded expanded pie even from-area glue
  JK flag game ell onePair EF SR torch DC NM nap PQ XY chores counterclockwise odd apples HG AB easy-school
  oil pick-fraction armor trip octagon easy-dungeon pick-decimal to-top point practice cube barrel sticker
  moved-group ribbon juice rightAndObtuse plank reward onlyPerpendicular quest onlyParallel wide candle
  march doses sacks bottles turns piano same-whole markers other-whole trolls dragons cloth cauldron
  pentagonalPrism pentagonalPyramid reading hexagonalPyramid hexagonalPrism stc cts tsc cst tcs sct csct
  stct scct cstt cstc tcts tcst ssct stsc csst ctcs tcsc ttcs tccs ctss csts scst ctsc tcss ctst tscc tsct
  sctc sstc tscs ccts tssc ttsc sttc ccst stcs sctt scts stcc tstc ctts
`);
