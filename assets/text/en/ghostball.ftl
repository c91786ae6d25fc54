### English. Every key here is also in zh-hans.ftl.

## Menu

tagline = Billiards with true physics
quick-play = Play { $game } against { $opponent }
against-ai = Play the computer
two-humans = Two players
watch = Watch AI against AI
about-against-ai = Five levels, from beginner to champion
about-two-humans = Take turns at this screen
about-watch = See what each one is thinking
about-practice = Drills, positions, lessons and the lab
back-to-table = Back to the table
settings = Settings
rules-and-controls = Rules and controls
quit = Quit
back = ← Back
start = Start
resume = Resume
game = Game
table = Table
calls = Called shots
calls-every = Every shot
calls-eight = Only the 8
calls-none = None
rule-set = Rules
rule-set-wpa = WPA
rule-set-apa = APA
rule-set-bca = BCA/CSI
rule-set-bar = Bar
played-by = { $rules } rules
rack = Rack
rack-tight = Tight
rack-ordinary = Ordinary
rack-sloppy = Sloppy
rack-gap = Gaps between the balls
about-rack-gap = A referee's tight rack has 0.03 mm. At 1 mm or more, a break hardly opens it.
race-to = Games to win
handicap-and-break = Handicap, lag
handicap = Handicap
games-for = Games to win: { $player }
fair-race = Make it fair: { $first }–{ $second }
by-ratings = Rated { $first } and { $second }
who-breaks = Who breaks next
breaks-alternate = Take turns
breaks-winner = The winner
winner-breaks = The winner breaks
lag-for-break = Lag for the first break
points-to-win = Points
most-innings = Innings
player-is = { $number }: { $seat }
not-a-level = Not a level: the program that tests them
level = Level
character = Character
fine-tune = Fine-tune
is-tuned = tuned
tuned = { $name } (tuned)
noise = Stroke error
about-noise = 1 is tournament accuracy, and 0 is perfect. This level has { $usual }.
budget = Thinking time
about-budget = In multiples of this level's own.
taste = Taste for safety
about-taste = At −1 it takes on any pot. At 1 it plays safe unless the pot is very likely.
banks = Taste for banks
about-banks = At 0.5 it plays any bank that it makes half the time. Beginner and Casual see no banks.
doubt = Doubt about the table
about-doubt = At 0.1 it picks shots that still work if the cloth and cushions are 10% off.
as-usual = Back to plain { $level }
as-in-the-lab = My table
to-tournament = Tournament…
tournament = Tournament
tournament-of = Tournament: { $game }
games-a-pair = Games for each pair
add-player = + Add
remove-player = − Remove
play-games = { $count ->
        [one] Play 1 game
       *[other] Play { $count } games
    }
games-played = { $played } of { $all } games played
stop = Stop
new-tournament = New tournament
export-standings = Standings as CSV…
export-games = Games as CSV…
player = Player
elo = Elo
elo-interval = 95% interval
from-to = { $low } to { $high }
about-elo = The field's mean is 0, and a lead of 200 wins three games in four. Click a player to list only its games. The tournament goes on while you watch or play, and each game is saved.
settings-are = Stroke error { $noise }, thinking time { $budget }, taste for safety { $safety }, taste for banks { $banks }
settings-with-doubt = { $settings }, doubt about the table { $doubt }
watch-game = ▶ Game { $number }
pairing = { $first } v { $second }
has-won = { $player } won
tournament-over = The tournament has ended. Its table is in the menu.
tournament-failed = The tournament has stopped. Its games so far are saved.
enter-knockout = Enter a tournament
your-knockout = Tournament: { $round }
knockout-of = Knockout of { $count }
knockout-game = { $game } tournament
field-size = Knockout
player-count = { $count } places
about-field = The ladder's characters nearest to your rating fill the draw. Any place that is left is a bye. Its games have no undo, hints or coach, and do not change your rating.
at-this-screen = Playing at this screen
handicap-by-rating = Handicap each match by rating
about-handicaps = The better player needs all the games to win, and the other fewer. It takes a race of two or more.
make-the-draw = Make the draw
bracket = Bracket
to-bracket = To the bracket
round-8 = First round
round-4 = Quarter-finals
round-2 = Semi-finals
round-1 = Final
bye = Bye
won-of = { $won } of { $games }
play-match = Play { $pair }
continue-match = Continue { $pair }
watch-match = Watch { $pair }
skip-match = Skip it
skip-round = Skip this round's computer matches
being-played = Being played…
awaits-players = It waits for the round before.
wins-knockout =
    { $person ->
        [you] You win the tournament!
       *[other] { $player } wins the tournament
    }
knockout-gone = This tournament is not among the saved games.
topic = Topic
game-8-ball = 8-ball
game-9-ball = 9-ball
game-heyball = Chinese eight-ball
game-snooker = Snooker
game-3-cushion = Three-cushion
game-blackball = Blackball
game-10-ball = 10-ball
game-14-1 = Straight pool
game-one-pocket = One-pocket
game-6-red = Six-red snooker
table-pool-9ft = 9-foot pool
table-pool-8ft = 8-foot pool
table-pool-7ft = 7-foot pool
table-heyball = Chinese eight-ball
table-snooker = Snooker
table-carom = Carom
table-english-7ft = English pub table
seat-human = Player
seat-beginner = Beginner
seat-casual = Casual
seat-club = Club
seat-pro = Pro
seat-champion = Champion
seat-greedy = Test robot
seat-bot = Bot
bot-missing = { $bot } is another program. Start Ghostball with its --bot to go on, or take its seat under More.
bot-forfeits = { $bot } gave no usable answer, and forfeits this game.
about-beginner = Takes the obvious shot, hits too hard, and just misses.
about-casual = Makes the easy shots and hopes for the next.
about-club = Plays for position and knows when to play safe.
about-pro = Give it one chance, and it may not stop.
about-champion = Tournament accuracy and every shot in the book.
about-greedy = Greedy: scores if it can, with no thought of the next shot.

## Settings

language = Language
language-system = System
language-en = English
language-zh-hans = 简体中文
guide = Aim guide
guide-none = None
guide-ghost = Ghost ball
guide-short = Short lines
guide-full = Full paths
cloth = Cloth
cloth-usual = Usual for the game
cloth-green = Green
cloth-blue = Blue
cloth-grey = Grey
cloth-plum = Plum
room = Room
room-usual = Usual for the game
room-bar = Bar
room-club = Club room
room-arena = Arena
units = Units
units-metric = Millimetres and m/s
units-imperial = Inches, feet and mph
your-error = Your stroke error
no-error = Perfect
about-your-error = In games, your cue wobbles as that level’s does. The guide shows the shot that you meant.
to-my-table = My table…
graphics = Graphics
graphics-auto = Automatic
graphics-low = Fast
graphics-high = Fine
ui-scale = Interface size
ui-scale-limited = This window has room for { $most } at most.
volume = Volume
mute = Mute
real-stroke = Real stroke
about-real-stroke = Draw the mouse or the left stick back and push it through. Its speed is the power, and a crooked push goes off line.
exact-numbers = Exact numbers for the stroke, in games too
full-screen = Full screen (F11)
label-balls = Label every ball
reduced-motion = Reduce motion
back-up = Back up everything…
restore = Restore…
about-backup = One file holds your games, rating, layouts, presets and settings. Restoring adds what is missing here, and erases nothing.
restored = The backup is restored. Games, layouts and presets that were new here: { $count }.
not-restored = Files of the backup that could not be restored: { $count }.
no-data-folder = There is no home folder to keep it in.

## Notices

dismiss = Dismiss
not-saved = That could not be saved. Check that there is room for it, and that its folder can be written to.
share = Share
about-share = Copy a link that plays this shot
link-copied = A link to the last shot is copied. Whoever opens it sees the shot, and can try it.
code-copied = The code of the last shot is copied. Paste it into Ghostball, or put it after the address of its page.
not-shared = This shot cannot be shared.
link-not-opened = That link cannot be opened. It may have been cut short.
about-shared = A shared shot. Now try it yourself, or press Show me to see it again.
about-shared-by-other-engine = A shared shot from another version of the engine, so it may play differently. Now try it yourself, or press Show me.
paste-link = Paste a shared shot's link here
save-copy = Save a copy
store-failed = The browser has not stored your latest changes. What was saved before is safe. Delete some saved games to make room, or save a copy of this one.
no-chinese-font = The Chinese font could not be fetched. Reload the page to try again.
settings-unreadable = Your settings could not be read, so the defaults are in use and the file is left as it is.
refused = That shot cannot be played.
no-plan = The computer could not choose a shot. Undo or change the physics to make it think again.
no-review = This game could not be reviewed.
work-failed = That could not be worked out.
work-stopped = the work stopped without an answer

## Toolbar and bars

menu = Menu
more = More
less = Less
greater = Greater
undo = Undo
redo = Redo
help = Help
physics = Physics
changed = changed
physics-marked = Physics ({ $mark })
mark-game = this game
mark-layout = layout
mark-visit = temporary
view = View
guide-tool = Guide
to-game = Game
shortcut = { $what }  ·  { $key }
view-overhead = View: Overhead
view-cue = View: Cue
guide-is = Guide: { $guide }
pause = Pause
step = One shot
finish-shot = Finish shot
skip = Skip
about-pause = Pause or go on  ·  P
about-step = Play one shot, then pause  ·  .
about-skip = Hurry to the next turn  ·  Space
slower = Slower
faster = Faster
players = Players
take-over = Take over from { $player }
hand-over =
    { $person ->
        [you] Hand your side to the computer
       *[other] Hand { $player }'s side to the computer
    }
hand-back =
    { $person ->
        [you] Hand your side back to { $to }
       *[other] Hand { $player }'s side back to { $to }
    }
seated-for-rematch = That match is over, and stays as it ended. This is a new one.
seated-for-next = That game is over, and stays as it ended. This is the next one.
your-name = Your name
name-of = Name of player { $number }
endless = Endless
rematch = Rematch
rematch-from-position = A rematch starts from the same position.
next-rack = Next game
aim = Aim
elevation = Elevation
power = Power
shoot = Shoot
miscue = Miscue
will-miscue = The tip will slip
spin = Spin
spin-none = Centre of the ball
spin-draw = Draw
spin-follow = Follow
spin-left = Left side
spin-right = Right side
plain-ball = Reset
cue-slope = Elevation of the cue
about-slope = Drag to raise the cue
raised-to-clear = Raised to clear what is behind
about-power = Power: drag here, turn the wheel, or pull the cue
next-target = Next ball
about-next-pot = Aim at the next ball that is worth trying, with no allowance for side spin  ·  N
about-hint = Have the coach set up the best shot  ·  H
about-next-ball = For a combination: call another ball than the one that you hit  ·  B
about-safety = Give up the table after this shot, even if a ball drops  ·  X
about-push-out = Play anywhere; your opponent then chooses who shoots  ·  X
about-spin = Where the tip hits the cue ball
next-pot = Next pot
next-ball = Call ball
safety = Safety
call-safety = { $player } played safe
push-out = Push out

## Scoreboard

you = You
numbered-seat = { $seat } { $number }
games-won = won
of-games = of { $games }
of-points = of { $points }
misses-in-a-row = { $count } of 3 misses
snookers-needed = { $count ->
        [one] needs a snooker
       *[other] needs { $count } snookers
    }
inning = Inning { $inning } of { $last }
run-of = Run of { $points }
break-of = Break { $points }
reds-left = { $count ->
        [one] 1 red
       *[other] { $count } reds
    }
points-left = { $points } points left
to-spot = { $count ->
        [one] 1 ball to spot
       *[other] { $count } balls to spot
    }
into-gold-ring = into the gold ring
into-blue-ring = into the blue ring
lag = Lag
about-lag = Off the far cushion, and back as near as you can to this one
lag-to-beat = Stop within { $gap } of this cushion, at the dashed line
to-lag =
    { $person ->
        [you] Your lag
       *[other] { $player } to lag
    }
wins-lag =
    { $person ->
        [you] You win the lag
       *[other] { $player } wins the lag
    }
cushions-taken = Cushions { $marks }
potted = Potted: { $ball }
tray = Balls down
group-solids = solids
group-stripes = stripes
group-reds = reds
group-yellows = yellows
open-table = Open table
fouls-in-a-row = { $count } of 3 fouls
thinking = { $player } is thinking…
drawn = A draw
paused = paused
free-ball = free ball
free-shot = free shot
touching-ball = touching ball
in-hand-anywhere = ball in hand
in-hand-kitchen = ball in hand behind the line
in-hand-baulk = ball in hand behind the line
in-hand-d = ball in hand in the D
in-hand-opening-spots = from either opening spot
calling = calling { $ball }, { $pocket }
calling-ball = calling { $ball }
aim-to-call = aim at a pot to call it
on-ball = on { $ball }
declared-safety = playing safe
declared-push-out = pushing out
ball-number = the { $number }
ball-cue = the cue ball
ball-other = the yellow
ball-red = the red
ball-a-red = a red
ball-a-yellow = a yellow
ball-yellow = the yellow
ball-green = the green
ball-brown = the brown
ball-blue = the blue
ball-pink = the pink
ball-black = the black
pocket-0 = bottom left
pocket-1 = bottom side
pocket-2 = bottom right
pocket-3 = top right
pocket-4 = top side
pocket-5 = top left
to-break =
    { $person ->
        [you] Your break
       *[other] { $player } to break
    }
to-shoot =
    { $person ->
        [you] Your shot
       *[other] { $player } to shoot
    }
to-choose =
    { $person ->
        [you] Your choice
       *[other] { $player } to choose
    }
wins =
    { $person ->
        [you] You win!
       *[other] { $player } wins
    }
wins-match =
    { $person ->
        [you] You win the match!
       *[other] { $player } wins the match
    }
games-are = Games:  { $score }
winning-shot = ▶ The winning shot again
last-shot-again = ▶ The last shot again
see-table = See the table
show-result = Show the result
feat-by = { $feat } ({ $player })
feat-break-and-run = Break and run!
feat-century = A century!
feat-maximum = A maximum: { $points }!

## Rulings

miscued = The tip slipped off the ball.
call-line = { $title }. { $detail }
call-foul = Foul
call-miss = Foul and a miss
call-away = { $foul }, { $points ->
        [4] four
        [5] five
        [6] six
        [7] seven
       *[other] { $points }
    } away
call-point = Point!
call-too-few-cushions = { $count ->
        [0] No cushion before the second ball
        [one] Only one cushion
       *[other] Only two cushions
    }
call-wrong-pocket = Wrong pocket
call-not-called = Not called
call-wrong-ball = Wrong ball
call-group =
    { $person ->
        [you] You are on { $group }
       *[other] { $player } is on { $group }
    }
call-illegal-break = Illegal break
call-deducted = Foul, minus { $points }
call-spotted = Spotted
call-racked = Next rack
call-eight-on-break = The 8 on the break
call-eight-early = The 8 too soon
call-black-respotted = Re-spotted black
call-stalemate = Stalemate
call-lagged = { $player } lagged
call-bad-lag = Bad lag
call-gave-away =
    { $person ->
        [you] A ball for you
       *[other] A ball for { $player }
    }
call-stopped = Balls stopped
call-innings-over = The last inning is over
on-two-fouls =
    { $person ->
        [you] One more in a row loses you the game.
       *[other] One more in a row loses { $player } the game.
    }
on-two-costly-fouls =
    { $person ->
        [you] One more in a row costs you 15 more.
       *[other] One more in a row costs { $player } 15 more.
    }
ball-on-was = The ball on was { $ball }.
won-with = { $player } potted { $ball }.
won-off = { $player } hit { $first } first, and { $ball } dropped.
won-on-break = { $player } potted { $ball } on the break.
will-choose =
    { $person ->
        [you] You choose how play goes on
       *[other] { $player } chooses how play goes on
    }
will-place =
    { $person ->
        [you] You have { $ball }
       *[other] { $player } has { $ball }
    }
answered = { $player } { $what }
answered-accept = took the table as it is
answered-ball-in-hand = took ball in hand
answered-spot-eight = had the 8 spotted
answered-rebreak = chose to break again
answered-opponent-rebreaks = asked for another break
answered-pass-back = passed the shot back
answered-put-back = had the balls put back
answered-free-table = took ball in hand
answered-break = chose to break
answered-opponent-breaks = gave the break away
reason-wrong-pocket = { $player } had called { $ball }, { $pocket }.
reason-not-called = { $player } potted { $ball } without calling it.
reason-wrong-ball = { $player } potted { $ball }, which does not keep the table.
foul-scratch = { $player } potted the cue ball.
foul-off-table = { $player } knocked { $ball } off the table.
foul-no-contact = { $player } hit no ball.
foul-wrong-ball-first = { $player } hit { $ball } first.
foul-no-rail = No ball dropped or reached a cushion after the hit.
foul-behind-head-string = { $player } hit { $ball } before the cue ball had crossed the line.
foul-weak-break = Nothing dropped, and fewer than four balls reached a cushion.
foul-wrong-ball-potted = { $player } potted { $ball }, which was not on.
foul-jump = { $player } jumped over a ball.
foul-opening-break = The break must pot a called ball, or send the cue ball and two others to a cushion.
foul-short-break = Nothing dropped, and fewer than two balls crossed the middle.
foul-scoop = { $player } struck a jump below centre.
foul-into-cushion = { $player } played into a cushion that the ball was touching.
foul-pushed = { $player } moved { $ball }, which the cue ball was touching.
foul-double-hit = { $player } hit the cue ball twice, or pushed it.
foul-behind-free-ball = { $player } laid a snooker behind the free ball, { $ball }.
foul-behind-colour = { $player } laid a snooker behind the nominated colour, { $ball }.
foul-cushion-first = The opening shot must hit the red directly.
reason-eight-on-break = That neither wins nor loses.
reason-push-out = That shot did not have to hit a ball or a cushion.
reason-eight-early = { $player } potted the 8 before clearing the group.
reason-eight-on-foul = The 8 dropped on a foul, which loses.
reason-eight-uncalled = { $player } had not called the 8 there.
reason-eight-off-table = The 8 off the table loses.
reason-three-fouls = Three fouls in a row lose the game.
reason-free-ball = That leaves a free ball.
reason-three-misses = Three misses with a full ball in sight lose the frame.
reason-black-respotted = The scores are level.
reason-stalemate = Too many shots have brought no progress.
reason-bad-lag = It has to take the far cushion once, and no side cushion or pocket.
reason-lag-again = Neither was nearer, so both lag again.
reason-gave-away = { $player } potted { $ball } in the other player's pocket.
reason-neutral-pocket = { $player } potted { $ball } in nobody's pocket.
reason-scratch-on-eight = By these rules a scratch on the 8 loses.
reason-spotted-early = It comes back, since { $ball } wins only as the last ball.
reason-put-back = Back on the table: { $balls }.
reason-count-back = { $count ->
        [one] One ball goes back on the table.
       *[other] { $count } balls go back on the table.
    }
list = { $first }, { $second }
reason-in-the-rack = To make room, { $ball } has been moved.
reason-racked = The balls are racked, and the run goes on.
reason-third-foul = It is the third in a row, so the balls are racked again.
reason-free-shot =
    { $person ->
        [you] You have a free shot.
       *[other] { $player } has a free shot.
    }
call-free-shot-over = The free shot is over
reason-free-shot-over =
    { $person ->
        [you] You have an ordinary turn now.
       *[other] { $player } has an ordinary turn now.
    }
reason-still-open = A pot on it sets no group.
reason-black-on-break = The balls are racked again.
reason-soft-break = Nothing dropped, and fewer than three balls came back over the line.
reason-halted = The balls were still rolling after 60 seconds, and were stopped.
reason-event-limit = The shot passed the limit of a million events, and the balls were stopped.
offer-illegal-break = The break was not legal. How shall play go on?
offer-break-foul = The break was a foul. How will you play?
offer-eight-on-break = The 8 dropped on your break.
offer-eight-on-foul-break = The 8 dropped on a foul break.
offer-push-out = After the push out, who shoots?
offer-foul = After the foul, who plays?
offer-miss = Foul and a miss. How shall play go on?
offer-free-shot = You have a free shot. From where?
offer-breaking-foul = The break was a foul. How shall play go on?
offer-uncalled = The called ball did not drop as called. Who shoots?
offer-eight-on-heyball-foul = The 8 dropped on a foul break.
offer-foul-break = The break was a foul. How shall play go on?
offer-soft-break = The break was illegal. Who shoots?
offer-rerack = The break was not legal. Who breaks again?
offer-fifth-miss = The fifth miss in a row. How shall play go on?
offer-lag = You won the lag. Who breaks?
choice-accept = Play from here
choice-ball-in-hand = Ball in hand behind the line
choice-spot-eight = Spot the 8 and play on
choice-rebreak = Re-rack and break
choice-opponent-rebreaks = Re-rack; opponent breaks
choice-pass-back = Pass the shot back
choice-put-back = Have the balls put back
choice-free-table = Ball in hand anywhere
choice-break = I break
choice-opponent-breaks = My opponent breaks
place-on-ball = Not here: it would overlap another ball.
place-off-cloth = Not here: it must be on the cloth, clear of walls and pockets.

## Hints

hint-pulling = Let go to shoot  ·  Esc or right-click to cancel
hint-at-the-edge = Slide along the edge for more power  ·  Slide back to cancel
hint-pushing = Push straight through to shoot  ·  Let go to cancel
hint-real-pointer = Click to aim  ·  Hold the cue, draw it back and push it through
hint-real-pad = Left stick sideways: aim  ·  Back and then forward: stroke  ·  Right stick: spin  ·  RB: move a ball in hand
stroke-straight = Your stroke: { $power }, dead straight
stroke-left = Your stroke: { $power }, { $degrees }° to the left
stroke-right = Your stroke: { $power }, { $degrees }° to the right
hint-refining = Small moves turn the aim by 0.01°  ·  Esc to cancel
hint-refining-touch = Drag the line to swing it  ·  A short drag elsewhere aims finely
hint-carrying = Let go to put the ball down
hint-cue-view = Drag to aim  ·  Pull the cue back to shoot  ·  Hold U to stand up  ·  Right-drag to look around
hint-cue-view-in-hand = Drag the ball to place it  ·  Drag elsewhere to aim  ·  Pull the cue back to shoot
hint-wrong-ball = This would hit { $ball } first, which is a foul
hint-behind-line = This would hit { $ball } before crossing the line, which is a foul
hint-scratch = This would pocket the cue ball, which is a foul
hint-stops-short = This would stop short of any ball, which is a foul
hint-jump = This would jump a ball, which is a foul. Play softer, or lower the cue
hint-double-hit = The cue would hit the cue ball twice, which is a foul. Aim more to one side, or raise the cue to 45°
hint-off-table = This would jump off the table. Play softer, or lower the cue
hint-aim-pointer = Click to aim, drag to refine  ·  Pull the cue back to shoot  ·  Wheel: power
hint-call = Click to aim, drag to refine  ·  Pull the cue back to shoot  ·  Wheel: power  ·  Click a pocket to call it
hint-pocket-fixed = Pocket fixed  ·  Pick it again to let the call follow your aim
hint-nominate = Click a colour on your card to nominate it  ·  Click to aim  ·  Pull the cue back to shoot
hint-aim-keys = ← → aim (Shift: fine)  ·  ↑ ↓ power  ·  WASD spin  ·  Q E elevation  ·  Space shoot
hint-aim-pad = Left stick: aim  ·  Triggers: power  ·  Right stick: spin  ·  X: next pot  ·  A: shoot  ·  Select: panels
hint-in-hand-pointer = Drag the ball to place it  ·  Click to aim, drag to refine  ·  Pull the cue back to shoot
hint-in-hand-keys = M move the cue ball  ·  ← → aim (Shift: fine)  ·  ↑ ↓ power  ·  WASD spin  ·  Space shoot
hint-in-hand-pad = RB: move the cue ball  ·  Left stick: aim  ·  Triggers: power  ·  A: shoot
hint-move-pointer = Drag the cue ball, or use the arrow keys  ·  M when done
hint-move-keys = Arrow keys move the cue ball (Shift: fine)  ·  M when done
hint-move-pad = Left stick moves the cue ball  ·  RB when done
hint-panel-keys = Tab and arrows move  ·  Enter presses  ·  Esc returns to the table
hint-panel-pad = D-pad moves  ·  A presses  ·  B returns to the table
fine-aim = Fine aim
about-fine-aim = Roll it, or click an end for 0.05°
magnifier = Magnifier
inset = The table from above
hint-push-out = You may push out: it is under More
hint-pulling-touch = Let go to shoot  ·  Slide back to cancel
hint-aim-touch = Tap to aim  ·  Pull the cue back, or set the power and press Shoot
hint-in-hand-touch = Drag the ball to place it  ·  Tap to aim  ·  Pull the cue back to shoot
hint-practice-touch = Drag any ball  ·  Tap to aim
hint-real-touch = Tap to aim  ·  Hold the cue, draw it back and push it through

## Lab

model-realistic = Realistic
model-ideal = Ideal
reset-all = Reset all
reset = Back to the default
lab-note = Changes hold from the next shot, on this kind of table. The line under a slider marks real tables. On the table, a path is dashed where the ball slides, and dark as it was before your last change.
physics-of-game = This game’s:
physics-of-player = Your own physics, for this table: { $table }
physics-of-layout = This layout’s:
physics-of-visit = Temporary:
about-physics-of-game = This game has its own table or constants, and keeps any change that you make. Your own are untouched.
about-physics-of-layout = This layout has its own table or constants, and keeps any change that you make. Your own are untouched.
about-physics-of-visit = These constants came with a drill, a file or a flag. They are not saved, and your own are untouched.
undo-change = Undo the change
redo-change = Redo the change
number-refused = “{ $text }” was not taken. Type a number from { $least } to { $most }.
constants-cloth = Cloth
constants-cushion = Cushion
constants-impact = Impact
constants-cue = Cue
constants-other = Other
term-gravity = gravitational acceleration g
term-sliding_friction = coefficient of sliding friction μₛ
term-rolling_friction = coefficient of rolling resistance μᵣ
term-spin_deceleration = angular deceleration α
term-ball_restitution = restitution e
term-ball_friction = factor on the friction coefficient μ(v)
term-ball_stiffness = Hertz contact stiffness k
term-ball_friction_floor = least friction coefficient μₘᵢₙ
term-cushion_restitution = restitution at low speed e₀
term-cushion_fade = loss of restitution Δe/e₀
term-cushion_friction = friction coefficient μₖ
term-cushion_drag = loss of speed along the cushion Δv/v
term-cushion_creep = slip left by a gripping cushion
term-slate_restitution = restitution of the bed eₛ
term-tip_restitution = restitution of the tip eₜ
term-tip_fade = further loss of energy at R/2
term-cue_mass = mass M
term-squirt_mass_ratio = ball to end-mass ratio m/mₑ
keep-constants = Keep these
restore-constants = Use my own
real-range = Real tables: { $least } to { $most }
constant-gravity = Gravity
about-gravity = Scales all cloth friction, and brings jumps down.
constant-sliding_friction = Sliding friction
about-sliding_friction = How soon a skidding ball grips and rolls.
constant-rolling_friction = Rolling friction
about-rolling_friction = How soon a rolling ball stops.
constant-spin_deceleration = Side spin decay
about-spin_deceleration = How fast side spin wears off.
constant-ball_restitution = Ball bounce
about-ball_restitution = The share of speed that two balls part with.
constant-ball_friction = Ball cling
about-ball_friction = How far a cut or spin throws a ball off line.
constant-ball_stiffness = Ball hardness
about-ball_stiffness = Softer balls pass a blow across wider gaps in a rack.
constant-ball_friction_floor = Cling at speed
about-ball_friction_floor = The least that balls cling, however hard the hit.
constant-cushion_restitution = Cushion bounce
about-cushion_restitution = The share of speed that a cushion gives back.
constant-cushion_fade = Cushion fade
about-cushion_fade = How much bounce is lost on a hard hit.
constant-cushion_friction = Cushion grip
about-cushion_friction = How much side spin bends a rebound.
constant-cushion_drag = Cushion drag
about-cushion_drag = How much the rubber slows a ball along it.
constant-cushion_creep = Cushion creep
about-cushion_creep = How much a ball still slips when the rubber grips it.
constant-slate_restitution = Slate bounce
about-slate_restitution = How high a ball jumps off the table bed.
constant-tip_restitution = Tip bounce
about-tip_restitution = How lively the cue's tip is.
constant-tip_fade = Tip fade
about-tip_fade = How much less the tip gives back off centre.
constant-cue_mass = Cue weight
about-cue_mass = A heavier cue sends the ball off faster.
constant-squirt_mass_ratio = Shaft lightness
about-squirt_mass_ratio = Higher means side spin deflects the ball less.
not-a-named-table = This layout has walls of its own, and no named table to change.
part-bed = Size
part-corners = Corners
part-sides = Sides
part-speed = Cloth speed
table-drawing = A drawing with its measures
dimension-length = Length
meaning-length = between the cushions' noses, L
dimension-width = Width
meaning-width = between the cushions' noses, W
dimension-nose_height = Nose height
meaning-nose_height = where a cushion meets the ball, h
dimension-corner_mouth = Corner mouth
meaning-corner_mouth = the opening between the jaws
dimension-corner_jaw_angle = Corner jaw angle
meaning-corner_jaw_angle = between the cushion and the jaw's face
dimension-corner_jaw_radius = Corner jaw radius
meaning-corner_jaw_radius = of the rounded jaw
dimension-corner_shelf = Corner shelf
meaning-corner_shelf = from the mouth to the drop
dimension-side_mouth = Side mouth
meaning-side_mouth = the opening between the jaws
dimension-side_jaw_angle = Side jaw angle
meaning-side_jaw_angle = between the cushion and the jaw's face
dimension-side_jaw_radius = Side jaw radius
meaning-side_jaw_radius = of the rounded jaw
dimension-side_shelf = Side shelf
meaning-side_shelf = from the mouth to the drop
all-balls = This table's balls, in games too
dimension-ball_radius = Size of all
meaning-ball_radius = radius R
dimension-ball_mass = Mass of all
meaning-ball_mass = mass m
dimension-cue_ball_radius = Cue ball radius
meaning-cue_ball_radius = 30.2 mm on some coin tables
dimension-cue_ball_mass = Cue ball mass
meaning-cue_ball_mass = a heavy one follows more, and draws less
dimensions-note = The practice table changes at once. A game keeps its table and balls from the break on, so there a change holds from the next rack.
unplayable-wide = The width cannot be more than the length.
unplayable-nose = The nose must be at 50% to 75% of the ball's height.
unplayable-cue-ball = The cue ball must be within 10% of the other balls' size.
unplayable-jaws = The ball would not pass between the jaws.
unplayable-shelf = The ball would be behind the cushions before it dropped.
unplayable-rail = The pocket would reach through the rail.
unplayable-rack = A rack of these balls would not fit on the table.
ball-mass = Mass m
ball-radius = Radius R
no-room-for-ball = There is no room for that: it would overlap another ball or a cushion.
ball-position = Position, m from the bottom left corner
ball-velocity = Starting velocity, m/s
ball-spin = Starting spin, rad/s
strike-as-well = Strike the cue ball as well

## Help

device-pointer = Mouse
device-keys = Keyboard
device-pad = Gamepad
device-touch = Touch
controls-touch =
    Tap the table | Aim there
    Drag on the table, or roll the wheel at the left | Fine aim
    Pull the cue back and let go | Shoot; slide back to cancel
    The gauge, and Shoot | Set the power, and shoot
    Tap the ball by the gauge | Spin, and the cue's slope
    Drag the cue ball | Place a ball in hand
    Tap a pocket | Call it
    Two fingers | Zoom, and move the table or look around
    More | Hints, safeties, undo, the coach and the menu
controls-pointer =
    Click the table | Aim there
    Drag on the table | Refine the aim, from 0.01°
    Pull the cue back, let go | Shoot; Esc or right-click cancels
    Wheel | Power
    Click the spin ball | Side, top and draw
    Drag the cue ball | Place it, with ball in hand
    Click a pocket | Call it; click again to follow the aim
    Right-drag, { $command }+wheel | Move the table or look around; zoom
    Double-click | Skip the shot
controls-keys =
    ← → | Aim; with Shift, by 0.01°
    ↑ ↓ | Power
    W A S D, O | Spin; back to the centre
    Q E | Lower and raise the cue
    Space | Shoot, or skip the shot
    M | Move the ball in hand with the arrows
    N | Aim at the next pot
    C, B, X | Call another pocket, another ball; safety or push out
    1 2 3 | Answer a choice
    V, G | View; aim guide
    I J K L, + − | Move the table or look around; zoom
    Hold U | Stand up, in the cue view
    P, period, brackets | Pause; one shot; speed
    Z, Y, R | Undo; redo; replay, or in practice retry
    0, F11 | Mute; full screen
    H, F1, F2, F3, F4 | Hint; help; physics; coach; the search
    Tab, Esc | Reach any button; cancel, or the menu
controls-pad =
    Left stick | Aim
    D-pad ← → | Aim by 0.01°
    D-pad ↑ ↓ | Raise and lower the cue
    Triggers | Power
    Right stick | Spin; press it for the centre
    Hold the left stick in | Right stick looks around, triggers zoom
    A | Shoot, or skip the shot
    X, Y | Next pot; view
    LB, RB | Call another pocket; move the ball in hand
    Select | Reach any button with the D-pad
    B, Start | Cancel, or the menu
double-hit-rule = It is a foul to hit the cue ball twice or to push it, which is apt to happen when it is very near a ball or a cushion.
rules-8-ball =
    Pocket your group, solids (1–7) or stripes (9–15), and then the 8.
    The break must pocket a ball or send four to the cushions. The 8 on the break is put back, or the balls are re-racked.
    The table is open after the break. The first called ball that you make gives you its group.
    Call a ball and a pocket; the route is free. Only the called ball keeps your turn. A declared safety passes it.
    Hit one of your own balls first. After that a ball must drop or reach a cushion.
    A foul gives your opponent ball in hand anywhere; after the break, behind the line.
    You lose if the 8 drops early, on a foul or in an uncalled pocket, or leaves the table.
    After 30 shots without a ball down, the balls are re-racked.
    These are the WPA's rules. “8-ball rule sets” shows how the APA, the BCA and a bar differ.
rules-9-ball =
    Hit the lowest ball first. Any ball that drops keeps your turn, and nothing is called.
    The 9 wins on any legal shot, the break too. On a foul it is put back.
    The break must pocket a ball or send four to the cushions. Later, a ball must drop or reach a cushion after the hit.
    If a break pockets nothing, three balls must cross the line, or your opponent may hand the table back.
    On the shot after a clean break you may push out: play anywhere, and your opponent chooses who shoots next.
    A foul gives your opponent ball in hand anywhere. Three fouls in a row lose the game.
rules-heyball =
    Pocket your group, solids (1–7) or stripes (9–15), and then the 8. Nothing is called.
    The break must pocket a ball or send four to the cushions; otherwise the opponent may have it re-racked.
    The table is open after the break. You take a group by hitting one of its balls first and pocketing one.
    Hit one of your own balls first. After that a ball must drop or reach a cushion.
    A foul gives your opponent ball in hand anywhere; after the break, behind the line or a re-rack. A jump must be struck above centre.
    You lose if the 8 drops early or on a foul, or leaves the table.
rules-blackball =
    Pocket your colour, reds or yellows, and then the black 8. Nothing is called.
    The break must pocket a ball or send two over the middle of the table. If the 8 drops, the balls are racked again.
    The first legal pot of one colour sets the groups, but not on the break or a free shot.
    Hit one of your own balls first. After that a ball must drop or reach a cushion, unless you are snookered.
    Play away from a touching ball. If it is your own, that counts as hitting it.
    It is a foul to jump, or to pot only your opponent's ball. Balls off the table are put back.
    A foul gives your opponent a free shot at any ball, from where the cue ball lies or from behind the line, and then an ordinary turn.
    You lose if the 8 drops on a foul, or while any of your colour stays up.
rules-10-ball =
    Hit the lowest ball first, and call a ball and its pocket. Only the called ball keeps your turn.
    If another ball drops without it, your opponent chooses who shoots next.
    The 10 wins only as the last ball. Early, uncalled or on a foul, it is put back.
    The break must pocket a ball or send four to the cushions. On the next shot you may push out: play anywhere, and your opponent chooses who shoots next.
    A foul gives your opponent ball in hand anywhere. Three fouls in a row lose the game.
rules-14-1 =
    Also called 14.1. Call any ball and its pocket. It scores 1, and so does each that drops with it. The first to the target wins.
    Balls that drop on a miss, a safety or a foul are put back.
    With one ball left, fourteen are racked and your run goes on. Keep a ball beside the rack, to open it from.
    The opening break must pot a called ball, or send the cue ball and two others to a cushion. Otherwise it costs 2, and your opponent may have you break again.
    A foul costs 1. The third in a row costs 15 more, and you break a new rack.
    Potting the cue ball gives your opponent ball in hand behind the line. It must cross the line before it hits a ball there.
rules-snooker =
    Pot a red (1), then a colour: yellow 2, green 3, brown 4, blue 5, pink 6, black 7. Colours come back until the reds are gone, and are then taken in order.
    The colour that you aim at is the one nominated. The higher score wins; level scores re-spot the black.
    A foul gives your opponent 4 points, or the value of the ball on or the ball concerned if more. They may make you play again.
    Snookered after a foul, you have a free ball: any ball may stand in for the ball on.
    Failing to hit the ball on is a miss: your opponent may have the balls put back. Three with a full ball in sight lose the frame.
    No cushion is needed after the hit. Jumping is a foul. Play away from a touching ball. In hand means the D.
rules-3-cushion =
    Each player keeps one cue ball, the white or the yellow.
    Score a point by hitting both other balls, with three or more cushions before you touch the second.
    The same cushion may count again, and so do cushions before the first ball.
    A point keeps your turn. A ball off the table is a foul and ends it.
    The opening shot must hit the red first, directly.
    The first to the set number of points wins, or the leader after the last inning.
rules-one-pocket =
    Each player has one corner pocket at the foot of the table: the left card has the gold ring, and the right the blue. The first with eight balls in it wins. Any ball will do, and nothing is called.
    A ball in your own pocket keeps your turn. One in your opponent's counts for them. One in any other is put back when your turn ends.
    After the hit a ball must drop or reach a cushion, on the break too. Most players break softly, toward their own pocket.
    A foul costs you a ball, which is put back. With none, you owe one, and your score is below 0. Three fouls in a row lose the game.
    Only potting the cue ball gives ball in hand, behind the line. Otherwise the cue ball stays where it is.
    Most shots are safeties: move balls toward your pocket and away from the other, and leave no shot.
rules-6-red =
    Snooker with six reds, for a highest break of 75. Its rules are the same, but for two.
    You may not snooker your opponent behind the colour that you have nominated.
    After a fifth miss in a row the balls are not put back, and your opponent may place the cue ball anywhere.
rule-sets = 8-ball rule sets
rule-set-table =
    Called | Every shot | Only the 8 | Every shot | Every shot
    A break with no pot and under four balls to a cushion | Accepted, or racked again | The breaker breaks again | Racked again | Stands
    The 8 on the break | Spotted, or racked again | Wins; loses on a foul | Spotted, or racked again | Wins; loses on a foul
    One group drops on the break | Open table | It is yours | Open table | It is yours
    A scratch on the break | Behind the line | Behind the line | Anywhere | Behind the line
    A later scratch | Anywhere | Anywhere | Anywhere | Behind the line
    Any other foul | Ball in hand | Ball in hand | Ball in hand | The turn passes
    No cushion after the hit | Foul | Foul | Foul | No foul
    A scratch on the 8, with the 8 still up | Foul | Loses | Foul | Loses
    A ball off the table | Foul; stays down | No foul; spotted | Foul; stays down | Foul; spotted

## Saved games and replays

saved-games = Saved games
no-saved-games = Every game is saved here after each shot. There are none yet.
search-games = Search by player or game
any-game = Any game
filter-all = All
filter-unfinished = Unfinished
filter-played = Played
filter-watched = Watched
filter-rated = Rated
filter-tournaments = Tournaments
games-found = { $found } of { $all }
reading-games = Reading older games: { $count } to go
match-title = { $game }: { $first } v { $second }, { $score }
race-of = First to { $games }
uneven-race = Race to { $first }–{ $second }
hosts-race = The host needs { $host } games, and the guest { $guest }
game-count = { $count } games
last-game = Last game: { $result }
game-number = Game { $number }
other-version = Game { $number }, earlier version
games-and-statistics = Games and statistics
details = Details
show-standings = Standings
still-running = It is being played.
other-tournament-stopped = The tournament that was running has stopped. Resume it from Saved games.
older-games = Older games
continue = Continue
game-title = { $game }: { $first } v { $second }
unfinished = Unfinished
shot-count = { $count ->
        [one] 1 shot
       *[other] { $count } shots
    }
just-now = just now
delete = Delete…
confirm-delete = Delete it
deleted = { $name } has been deleted.
game-deleted =
    { $count ->
        [1] The game has been deleted.
       *[other] The games have been deleted.
    }
replaced = { $name } has been replaced.
put-back = Put it back
keep = Keep it
minutes-ago = { $count } min ago
hours-ago = { $count } hours ago
days-ago = { $count } days ago
replay = Replay
replay-game = Replay the game
replaying = { $person ->
        [you] Replay: your shot
       *[other] Replay: { $player }'s shot
    }
play = Play
done = Done
play-from-here = Play from here
previous-shot = Previous shot
next-shot = Next shot
about-shot-number = Drag or type a shot's number
saved = Saved as { $file }
not-opened = That could not be opened.
file-not-opened = “{ $name }” could not be opened, and is left as it is.
no-file-chosen = No file was chosen. If no dialog appeared, install xdg-desktop-portal or zenity.

## Practice

practice = Practice
free-table = Free table
layouts = Layouts
your-layouts = Your layouts
open-file = Open a file…
save-file = Save to a file…
layout-name = A name, to keep a copy of this table
about-layouts = Each file, link or fitted shot that you open joins this list. While a layout is open, moving a ball changes it, and shooting does not.
unreadable = It cannot be opened
shared-shot = Shared shot
kept-as = The other layout is untouched. This one is now kept as “{ $name }”.
fitted-layout = { $file }, shot { $shot }
drills = Single shots and demonstrations
open = Open…
retry = Retry
show-me = Show me
previous = ◀ Previous
next = Next ▶
stroke-is-set-up = That stroke is set up for you.
release = Release
hint-release = Release, or Space, lets the balls go with their own velocities  ·  Drag any ball
tool-velocity = Velocity
tool-spin = Ball spin
about-tool-velocity = Drag an arrow out of a ball to give it a velocity. A click on the ball takes it away.
about-tool-spin = Drag an arrow out of a ball to give it the spin that would roll it that way. A click takes it away.
lessons = Lessons
stop-here = Stop { $ball } here
clear-balls = Clear the balls
posts-hit = Posts hit ({ $count }): { $posts }
hint-practice-pointer = Drag any ball  ·  Click to aim, drag to refine  ·  Pull the cue back to shoot  ·  R retries the shot
hint-practice-keys = ← → aim  ·  ↑ ↓ power  ·  WASD spin  ·  Q E elevation  ·  M move the cue ball  ·  Space shoot  ·  R retry
tool-play = Aim and move
tool-ball = Add ball
tool-wall = Wall
tool-post = Post
tool-remove = Remove
about-tool-play = Drag the balls where you want them, and shoot. Set up adds a game's rules.
about-tool-ball = Click the cloth to add a ball.
about-tool-wall = Drag across the cloth to build a wall.
about-tool-post = Click to place a post, or drag to choose its size.
about-tool-remove = Click a ball, a post or a wall to remove it.
verdict-done = ✔ Done!
verdict-scratch = ✖ The cue ball was lost. R retries.
verdict-first-hit = ✖ The right ball was not hit first. R retries.
verdict-route = ✖ Not by the route asked for. R retries.
verdict-pot = ✖ The ball did not go in that pocket. R retries.
verdict-posts = ✖ Not those posts in that order. R retries.
verdict-zone = ✖ It did not stop in the ring. R retries.
drill-stop = Stop shot
goal-stop = Pot the 1 and stop the cue ball dead in the ring. Hit below centre, so that it arrives sliding.
drill-draw = Draw
goal-draw = Pot the 1 and bring the cue ball back into the ring. Hit low and firmly.
drill-follow = Follow
goal-follow = Pot the 1 and send the cue ball on into the ring. Hit above centre.
drill-throw = Throw
goal-throw = The 2 blocks the cut. Hit the 1 full with side spin, and friction throws it into the pocket.
drill-bank = Bank
goal-bank = Send the 1 off the top cushion into the bottom side pocket.
drill-kick = Kick
goal-kick = You are snookered. Go off a cushion first, and pot the 1.
drill-jump = Jump
goal-jump = Raise the cue to about 45°, jump the wall of balls, and pot the 1.
drill-masse = Massé
goal-masse = Raise the cue and hit the side of the ball, to curve around the 8 and pot the 1 without a cushion.
drill-cradle = Newton's cradle
goal-cradle = Hit the row dead straight: only the last ball leaves. Stop it in the ring.
drill-pinball = Pinball
goal-pinball = Hit posts 0, 1 and 2, in that order, before any other.
lesson-collisions = Elastic to inelastic
goal-elastic = Two equal balls, no friction, restitution e = 1. Release them, then press Next event. The first stops dead and the second leaves at its speed: both momentum and energy are kept.
goal-partly-elastic = Now e = 0.5: they part at half the speed v at which they met, at v(1 − e)/2 = 0.25 and v(1 + e)/2 = 0.75 m/s. The momentum is kept, but 37.5% of the energy is lost. Drag Ball bounce to see others.
goal-inelastic = With e = 0 they go on together at 0.5 m/s. The momentum is still kept, and half the energy is lost: the most that can be lost on an equal ball at rest. The Plots tab shows both over time.
lesson-masses = Unequal masses
goal-heavy-on-light = 0.6 kg hits 0.2 kg at v = 1 m/s, with e = 1. The heavy ball goes on at v(m₁ − m₂)/(m₁ + m₂) = 0.5 m/s, and the light one leaves at 2vm₁/(m₁ + m₂) = 1.5. Change a mass in the Balls tab.
goal-light-on-heavy = The other way round, m₁ − m₂ is negative: the light ball comes back at 0.5 m/s, and the heavy one leaves at 0.5. Momentum has a direction, so it adds up: −0.1 + 0.3 = 0.2.
goal-heavy-inelastic = Heavy on light again, with e = 0. They go on together at vm₁/(m₁ + m₂) = 0.75 m/s, and lose m₂/(m₁ + m₂) = 25% of the energy. Drag Ball bounce up to 1: the loss goes to 0, and the momentum stays.
lesson-tunnelling = Tunnelling
goal-late-contact = Many games move the balls in fixed steps, the pink dots, and then look for overlaps. They find this contact late, so the balls leave at the wrong angle. Shorten the step, and the pink paths come to the true ones.
goal-tunnel = At 5 m/s a ball goes 200 mm in a step of 40 ms, and jumps clean through the other. Steps over 2R/v = 11 ms see it only by luck: try some. Ghostball needs none: it solves for the instant of each contact.
lesson-angles = The 90° and 30° rules
goal-ninety = The object ball leaves along the line of centres, and a cue ball without spin keeps only what is square to that line. So equal, elastic balls part at 90°. Change the aim, and watch the angle in the panel.
goal-thirty = A rolling cue ball also sets off near 90°, but its spin bends it forward. From a quarter to three quarters of a ball, it ends up turned by about 30° from its first line, and most at this half ball. Change the aim, and watch the turn.
lesson-cushions = What a cushion does
goal-slow-rebound = A slow ball rolls into the cushion. The rubber takes its roll away, so it skids, and the cloth then spends more of its speed on rolling again. It keeps little over half, and comes off wider than it went in.
goal-fast-rebound = The same line, hit hard. The ball arrives skidding, with no roll to lose, so it keeps more of its speed. It comes off squarer than it went in: a hard bank runs short. Set Cushion drag to 0 to see how much of that comes from its dent in the rubber.
goal-running-side = The slow shot again, with running side. The spin grips the cushion and drives the ball along it, so it leaves wider and keeps more speed. It pays with some of that spin. Move the tip, and watch the angle.
goal-check-side = A hard shot with check side. The spin rubs against the ball’s way along the cushion, so it leaves much squarer and slower, and most of the spin is gone. Lower Cushion grip, and side does less.
rebound-ours = Ours
rebound-filmed = Filmed
rebound-speed-in = Speed in
rebound-angle-in = Angle in
rebound-angle-out = Angle out
rebound-kept = Speed kept
rebound-side = Side, rad/s
about-rebound = Angles are from square on. Speeds are the ball's; Power is the cue's. Filmed is always the shot that Show me plays: OpenBilliards' mean of four on a Diamond table, which the Diamond preset is fitted to.
no-rebound = Send the cue ball straight at a cushion, with room before and after it.
lesson-rays = Pinball as a ray
goal-grown-circle = A ball touches a post when their centres are R + r apart. So shrink the ball to a point, and grow the post by R, to the blue circle. The point is a ray, which that circle reflects like a mirror.
goal-ray = With many posts, meet the ray with each grown circle, take the nearest, reflect, and repeat. Each bounce spreads an error: turn the aim by 0.1° with an arrow key, and watch the later contacts change.

## Lab: studying a shot

tab-constants = Constants
tab-dimensions = My table
tab-balls = Balls
tab-contacts = Contacts
tab-plots = Plots
tab-time-step = Time step
tab-presets = Presets
aimed-shot = Aimed shot
last-shot = Last shot
no-shot-yet = Aim or play a shot to study it here.
plot-momentum-x = Momentum along x
plot-momentum-y = Momentum along y
plot-total = all together
plot-left-out = ({ $count } slower not drawn)
plot-time = Time, s
plot-larger = Larger
plot-smaller = Smaller
zoom-in = Zoom in
zoom-out = Zoom out
zoom-fit = Whole shot
export = Save this shot
export-paths = Paths, CSV…
export-contacts = Contacts, CSV…
export-diagram = Diagram, SVG…
previous-event = ◀ Previous event
next-event = Next event ▶
no-contacts = Nothing is hit in this shot.
draw-arrows = Arrows
about-arrows = White is the velocity. Blue is the velocity that the spin would roll the ball at, and an arc is side spin. At a contact, a faint arrow is the velocity that a ball came with.
draw-numbers = Numbers
draw-circles = Grown circles
about-circles = Everything in the moving ball's way, grown by its radius. Its centre turns on these.
line-of-centres = line of centres
impact-axes = x right, y up
impact-before = before
impact-after = after
impact-momentum = Σp, kg·m/s
about-impact-momentum = The balls' momentum together, along x and y. A cushion or a post takes some.
impact-energy = Energy, J
about-impact-energy = The balls' kinetic energy together, spin included.
impact-masses = Mass: { $masses } kg.
impact-lost = { $percent }% of the energy is lost.
impact-lost-rubbing = The bounce and friction take { $percent }% of the energy.
impact-spin = of it in spin
impact-shared = { $count } balls share this blow: four are listed, and the totals are of all.
impact-parting = They part at { $degrees }°.
impact-turn = Once it rolls, the striking ball has turned by { $degrees }°.
contact-rolling = { $ball } starts to roll
contact-stop = { $ball } stops
about-time-step = Ghostball solves for the instant of each contact. This plays the same shot as many games would: move every ball by a fixed step, then look for overlaps. No game here uses it.
time-step = Step Δt
key-stepped = Pink: in fixed steps, with a dot for each.
stepped-faults = Contacts found late: { $late }. Missed: { $tunnelled }.
stepped-error = A ball ends up to { $millimetres } mm from its true place.
stepped-cut-short = The steps were given up while balls still moved.
fault-late = late, { $millimetres } mm deep
fault-tunnelled = tunnels through
plot-speed = Speed
plot-spin = Spin rate
plot-energy = Energy
contacts = Events: click one to see that moment
contact-ball = { $ball } hits { $other }
contact-wall = { $ball } hits a cushion
contact-jaw = { $ball } hits a jaw
contact-post = { $ball } hits post { $post }
contact-pocket = { $ball } drops
contact-landing = { $ball } lands
contact-double-hit = The cue hits { $ball } twice
contact-off-table = { $ball } leaves the table
preset-realistic = Standard
preset-tournament = Tournament cloth
preset-diamond = Diamond Pro-Am, as filmed
preset-bar = Slow bar table
preset-dirty = Dirty balls
preset-ideal = Textbook ideal
preset-ice = Ice
your-presets = Your presets
preset-name = A name for this set-up
name-too-long = That name is too long for a file.
name-taken = That name is taken.
save-as-preset = Save as preset
in-use = In use
preset-added = It is now among your presets, as “{ $name }”.
in-force = in force
use-standard-table = Use the standard table
changed-table = Table or balls changed in the lab ({ $size })
changed-constants = Constants changed in the lab
same-constants = same constants
rename = Rename…
confirm-rename = Rename
cancel = Cancel
by-stopwatch = By stopwatch
by-video = From a video
open-tracks = Open tracks…
about-tracks = Film your table from above, track the balls with a video tool, and open the CSV file here or drop it on the window. Its columns are t, x and y, in seconds and metres from a corner, and for more than one, shot and ball.
filmed-table = The table filmed:
strokes-only = Keep the constants as they are
fit = Fit
undecided = undecided, and unchanged
about-fitted-shots = Click a shot to see it. Broad bands are measured, and faint where they were not fitted. Thin lines are simulated.
fitted-shot = Shot { $name }: { $result }
fitted-error = { $millimetres } mm off
no-shot-fits = No shot can be fitted. In the first, { $reason }.
omission-nothing-moves = nothing moves
omission-too-few = there are too few samples
omission-no-cue-ball = no ball is called “cue”, or moves first
omission-moves-first = “{ $ball }” moves before the cue ball
omission-no-room = “{ $ball }” begins in a cushion, a pocket or another ball
omission-other-table = the tracks are from another table, since a ball rebounds where this one has no cushion
save-preset = Save
replace = Replace
match-roll = On a real table, roll a ball so that it stops before any cushion.
match-roll-distance = How far it rolled
match-roll-time = How long that took
match-cushion = Then roll one square on to a cushion.
match-approach-distance = How far to the cushion
match-approach-time = How long to get there
match-rebound-distance = How far it came back
match-result = Rolling friction { $friction }, cushion bounce { $bounce }
match-apply = Use these
misfit-roll = No cloth stops a ball that fast. Check the first two figures.
misfit-approach = On that cloth, so slow a ball would stop before the cushion.
misfit-rebound = No cushion gives that rebound at that speed. Check the last three figures.

## Coach

coach = Coach
advice = Advice
search = Search
statistics = Statistics
searching = Searching…
no-search = The search for the next shot will show here.
ai-tried = { $player } tried { $count } shots for this turn.
ai-tried-again = { $player } tried { $count } shots just now. The game itself had another search.
coach-tried = The coach tried { $count } shots, with the stroke error of your level.
map-all-round = Every aim, with the chosen spin
map-close-up = Close-up
map-note = Light is a better win chance after a perfect stroke. Dots are its trials, and rings its candidates. Point at a spot to see it.
map-note-own = Light is a better win chance after a perfect stroke. Rings are the shots below, and the cross is your aim. Click a spot to set it up.
map-reading = { $angle }° at { $power } power, struck perfectly, leaves a win chance of { $chance }.
chosen-shot = The chosen shot
stroke-is = { $angle }° · { $power } power · { $spin }
stroke-raised = {" "}· raised { $degrees }°
first-by-chance = Chosen: it leaves the best chances, counting misses.
first-by-pot = Chosen: the likeliest to work. This level looks no further.
first-to-taste = Chosen: the best of those that suit its taste.
first-greedy = Chosen: the best ruling in one perfect try.
shortfall-close = Ranks lower, but only by a hair.
shortfall-less-likely = Ranks lower: it works less often.
shortfall-leaves-less = Ranks lower: it leaves a worse position.
shortfall-costlier-miss = Ranks lower: a miss would cost more.
shortfall-less-plain = Ranks lower: it needs more spin, speed or travel.
shortfall-gives-up-the-table = Ranks lower: it gives up the table.
shortfall-riskier = Ranks lower: a miss leaves more than the safety does.
plan-order = { $number ->
        [2] 2nd
        [3] 3rd
       *[other] { $number }th
    }
plan-key-ball = { $order } · key ball
plan-opens = { $number ->
        [1] This shot frees it
       *[other] The { $order } shot frees it
    }
plan-answer = Opponent's best reply: { $shot }
heat-fair = Good spot
heat-best = Best spot
as-planned = Planned
as-played = Played: { $degrees }° off line
this-game = This game
all-games = All games
adds-up = Results add up here from game to game, in a match or with Endless on.
true-share = On these games, { $player } would win { $low } to { $high } in the long run (95% interval).
stat-wins = Games won
stat-runs = Break and run
hint = Hint
hint-is = Hint: { $intent }
coach-thinking = The coach is thinking…
coach-note = Shots taken with the coach's help are marked in the record.
view-director = View: Director
director = director
show-thinking = Show what the AI is thinking
show-forecast = Chance of my shot, and where I may end
show-heat-map = Good spots for ball in hand
show-win-chance = Chance of winning
your-level = Your level
forecast = This shot: { $chance } to score, { $foul } to foul
chance-to-win = { $chance } to win
graph-title =
    { $person ->
        [you] Your chance of winning
       *[other] { $player }'s chance of winning
    }
stat-shots = Shots
stat-pots = Pots made
about-stat-pots = Of the pots that were tried. The break and flukes do not count.
stat-fouls = Fouls
stat-best-run = Best run
stat-average = Points a visit
stat-in-a-row = Longest run
out-of-position = Out of position
gist-break = Break
gist-safety = Safe · { $chance } legal
gist-escape = Escape
gist-point = { $cushions } cushions
into = , { $pocket }
route-direct = Potting { $ball }{ $pocket }
route-bank = Banking { $ball }{ $pocket }
route-kick = Off a cushion to pot { $ball }{ $pocket }
route-combination = A combination on { $ball }{ $pocket }
route-carom = A carom to pot { $ball }{ $pocket }
position-draw = , drawing back for { $ball }
position-follow = , following on for { $ball }
position-plain = , with position on { $ball }
intent-pot = { $pot }{ $position }: { $chance } chance
intent-break = Breaking
intent-lag = Lagging
intent-hide = Playing safe, behind { $ball }
intent-safety = Playing safe
intent-escape = Escaping the snooker: { $chance } without a foul
intent-push-out = Pushing out
intent-point = Going round { $cushions } cushions for the point: { $chance } chance
review = Review
review-game = Review the game
review-newer = Add the new shots
reviewing = Grading the shots…
finding-puzzles = Making puzzles of your mistakes…
no-puzzles-wait = No puzzle is waiting from this game
review-note = Pick a shot to see it. A grade is for the chances that a shot gave away, so a hard pot that misses can still be good.
review-stars = ★ marks the turning points.
review-detail = { $person ->
        [you] Your win chance
       *[other] { $player }'s win chance
    }: { $before } → { $after }.
review-row = { $number }. { $player } { $shot }: { $verdict }
shot-foul = fouled
shot-other = potted nothing
shot-break = broke
shot-safety = played safe
shot-push-out = pushed out
shot-potted = potted { $ball }
shot-fluked = fluked { $ball }
shot-uncounted = potted { $ball }, which did not count
shot-missed = missed { $ball }
this-try = This try: { $verdict }, win chance { $before } → { $after }
try-again = Try again
try-yourself = Try it yourself
trying-again = Trying again, not saved
stop-trying = Back to the game
show-better = Show the better shot
close = Close
grade-best = Best
grade-good = Good
grade-inaccuracy = Inaccuracy
grade-mistake = Mistake
grade-blunder = Blunder
cause-choice = poor choice
cause-stroke = poor aim or stroke
cause-luck = bad luck
fault-thick = Hit { $ball } too thick.
fault-thin = Hit { $ball } too thin.
fault-left = Aimed too far left for { $ball }.
fault-right = Aimed too far right for { $ball }.
fault-soft = Too soft to pot { $ball }.
fault-key-ball = Took { $ball } too early: it was the key ball.
fault-wrong-side = Ended on the wrong side of { $ball }.
fault-overran = The cue ball overran by { $length }.
fault-short = The cue ball came up { $length } short.
fault-snookered = Ended snookered.
fault-far = Ended { $length } from { $ball }.
fault-no-pot = Ended without a pot on.
fault-left-on = Left an easy pot on { $ball }.

## Rated games

ladder-and-puzzles = Ladder and puzzles
about-ladder = Rated games, and a puzzle a day
page-ladder = Ladder
page-puzzles = Puzzles
page-form = Your figures
your-rating = Your { $game } rating
provisional = Provisional: it moves fast at first
settled = Settled
computer-rated = A computer, rated { $rating }
beaten = ✔ beaten
up-next = next
play-against = Play { $opponent }
continue-against = Continue against { $opponent }
finish-first = This game has to end before another begins. You can give it up at the table, which is a loss.
rated-terms = A win adds { $win } to your rating, and a loss takes { $loss }. Standard physics, no undo, no coach, and at most the short guide. If you leave after the break, the game waits for you.
rated-points = First to { $points } points.
rated-game = Rated { $game }
kept-until-ended = A rated game is kept until it ends.
not-in-rated = A rated game has no undo, coach or lab.
not-in-knockout = A tournament's game has no undo, coach or lab.
give-up = Give up
about-giving-up = Giving up is a loss, and takes { $points } off your rating. To take a break, just leave: the game waits for you.
give-up-for-good = Give up and lose
play-on = Play on
gave-up = { $player } gave up
rating-change = Your rating: { $change }
next-rung = Next on the ladder: { $opponent }, rated { $rating }
next-same = { $opponent } is ready for another game
next-mirror = Next, an even game: { $opponent } plays at { $rating }
counted-already = This game had ended once already, and that result stands
from-rating = From your rating: { $level }
profile-damaged = A copy of your profile was damaged. It has been made again from the other copy and your saved games.
profile-lost = Your profile was damaged, and there is no whole copy. The rated games that are still among your saved games have been counted again. Other results and your puzzles can come back only from a backup, under Settings.
set-aside = The damaged file is now { $file }. { $problem }
profile-not-saved = Your profile cannot be saved just now. Its results are held here, and saving will be tried again.
profile-saved = Your profile has now been saved.

## The ladder

rung-rusty = Rusty
rung-tin-can = Tin Can
rung-cog = Cog
rung-sprocket = Sprocket
rung-piston = Piston
rung-padlock = Padlock
rung-dynamo = Dynamo
rung-ricochet = Ricochet
rung-laser = Laser
rung-quartz = Quartz
rung-firewall = Firewall
rung-mainframe = Mainframe
rung-mirror = Mirror
manner-rusty = Its arm squeaks. It hits hard, and the balls go where they like.
manner-tin-can = Takes the obvious shot, hits too hard, and just misses.
manner-cog = Has learned to hit softly. Its aim still wobbles.
manner-sprocket = Makes the easy shots and hopes for the next.
manner-piston = Pots well, and never thinks where the cue ball will stop.
manner-padlock = Turns down any doubtful pot, and leaves you as little as it can.
manner-dynamo = Plays for position, and plays safe when it has no pot.
manner-ricochet = Why pot a ball straight, when there is a cushion to use?
manner-laser = Takes on every pot that it sees, and hardly misses.
manner-quartz = Steady in every part of the game. One chance may be all it needs.
manner-firewall = Takes only the sure pots, and otherwise hides the cue ball.
manner-mainframe = Tournament accuracy and every shot in the book.
manner-mirror = Sets its own strength to your rating before each game, so that either of you may win.
speciality-all-rounder = All-rounder
speciality-potter = Potter
speciality-safety-player = Safety player
speciality-banker = Banker
speciality-mirror = Matches you
ladder-figures = Its figures at { $game }:

## A player's figures

axis-games = Rated games
won-lost = Won { $won }, lost { $lost }{ $drawn ->
        [0] {""}
       *[other] , drawn { $drawn }
    }
nearest-level = The coach suits its advice to the nearest level: { $level }.
no-form = After your first game, this shows how your pots, position and safeties go, and what to practise.
form-over = { $games ->
        [one] In your one game:
       *[other] In your last { $games } games, rated and casual:
    }
to-practise = To practise: { $what }
went-wrong = { $count ->
        [one] This went wrong once.
       *[other] This went wrong most often: { $count } times.
    }
figure-pots = Pots made
figure-short-pots = Short pots
figure-medium-pots = Medium pots
figure-long-pots = Long pots
figure-straight-pots = Straight pots
figure-angled-pots = Angled pots
figure-thin-pots = Thin cuts
figure-points = Points made
figure-position = Position
figure-safeties = Safe, with no pot tried
figure-fouls = Fouls
figure-banks = Banks
figure-caution = Plays safe
figure-is-pots = Of the pots that were tried. The break and flukes do not count.
figure-is-short-pots = The two balls travel less than half the table between them.
figure-is-medium-pots = The two balls travel from half to four fifths of the table between them.
figure-is-long-pots = The two balls travel more than four fifths of the table between them.
figure-is-straight-pots = Cuts of less than 15°.
figure-is-angled-pots = Cuts of 15° to 40°.
figure-is-thin-pots = Cuts of more than 40°.
figure-is-points = Of all shots.
figure-is-position = The pots that left a good next shot, or one that was then made.
figure-is-safeties = Of the shots meant for no pocket, those that left the opponent no good shot.
figure-is-fouls = Of all shots.
figure-is-banks = Of the pots made, those that came off a cushion.
figure-is-caution = Of all shots, those meant for no pocket.
advice-short-pots = Drag to refine the aim until the ball's line points at the middle of the pocket.
advice-medium-pots = Aim at the middle of the pocket, and hit no harder than the pot needs.
advice-long-pots = Use no side, and play position so that the next pot is a short one.
advice-straight-pots = Try the stop shot among the drills, and keep the tip on the centre line.
advice-angled-pots = The ghost ball has to line up with the ball and the pocket. The throw drill shows what bends that line.
advice-thin-pots = A thin cut needs more power. Look for a fuller pot first, or play safe.
advice-points = Review a game to see the routes that the coach would take.
advice-position = Choose the next ball before you shoot. The stop, draw and follow drills show how to get there.
advice-safeties = Hit softly, and put a ball between the cue ball and theirs. The Leave nothing puzzles teach this.
advice-fouls = Watch where the cue ball's line leads, and hit a ball that is on first. The kick drill helps when it is hidden.

## Puzzles

opponent = Opponent
for-your-rating = For your rating
todays-puzzle = Today's puzzle
your-mistakes = Your mistakes
solve-next = Next puzzle
solve-today = Solve today's
solve-again = Play it again
solve-mistake = Put one right
solved-of = { $solved } of { $all } solved
one-a-day = A new one each day
solved-today = ✔ Solved. Another tomorrow
tried-today = Tried, and not solved yet
mistakes-left = { $count ->
        [0] None is waiting. Review a game that you have played, and each mistake that has a sure answer becomes a puzzle here.
       *[other] { $count } to put right
    }
game-rated = { $game }, rated { $rating }
your-puzzle-rating = Your puzzle rating
leave-puzzle = Give it up
back-to-puzzle = Back to the puzzle
puzzle-under-way = You are halfway through a rated puzzle. Leaving it unsolved takes { $points } off your puzzle rating.
axis-puzzles = Rated puzzles
challenge-line = { $name }: { $task }
challenge-point = Find the point
task-point = score with this shot
challenge-run = { $shots ->
        [1] Find the pot
        [2] Run two
        [3] Run these three
       *[other] Run { $shots }
    }
task-run = { $shots ->
        [1] pot a ball and keep the table
       *[other] pot a ball with each shot
    }
challenge-get-on = Get on { $ball }
task-get-on = pot one ball, and then { $ball }
challenge-escape = Escape
task-escape = hit the right ball first, without a foul
challenge-leave-nothing = Leave nothing
task-leave-nothing = play safe, and leave no direct pot
shot-of = Shot { $shot } of { $shots }
from-own-game = From your own game
solved = ✔ Solved!
solved-with-help = Done, but after seeing the solution
not-solved = Not solved: { $why }
lapse-foul = that was a foul
lapse-lost = that lost the game
lapse-push-out = a push out does not count
lapse-no-score = that shot did not score
lapse-no-pot = you did not pot a ball that counts
lapse-not-potted = the second ball had to be { $ball }
lapse-kept-table = the goal was a safety, not a pot
lapse-left-pot = your opponent can pot { $ball }
puzzle-rating-change = Your puzzle rating: { $change }. This one is rated { $rating }.
first-try-only = Only the first try at a puzzle is rated.
rated-puzzle = { $game }: rating +{ $win } or −{ $loss } on the first try
rated-under-way = Rated
tried-before = Tried before, so not rated
first-try-counted = This try is not rated. Your first was: { $change }
first-try-was = First try: { $change }
mistake-mended = That mistake from your own game is put right.
mistake-mended-before = This try changes nothing, since you have solved it before.
mistake-returns = This is from your own game. It will come back until you solve it unaided.
solution-set-up = The solution is set up. Look it over, and shoot.
solving-again = Finding a solution for this version’s physics…
no-solution-now = This puzzle was made with older physics, and no solution was found for it now.
was-solution = That was the solution
show-solution = Show the solution
solution = Solution
restart = Restart
fail-for-good = Accept the loss
about-failing = That fails this puzzle, and takes { $points } off your puzzle rating.
next-tool = Next
next-puzzle = Next puzzle
not-in-puzzle = A puzzle has no coach or lab. Solution shows the way.
solve-mistakes = { $count ->
        [one] Solve 1 mistake as a puzzle
       *[other] Solve { $count } mistakes as puzzles
    }
about-mistakes = They wait in Ladder and puzzles until you solve them.
mistakes-without-puzzle =
    { $count ->
        [1] One of your mistakes makes no puzzle: no shot from there is sure enough to be a fair answer.
       *[other] { $count } of your mistakes make no puzzle: no shot from there is sure enough to be a fair answer.
    }

## Tips

tip-ball-in-hand-pointer = Ball in hand: drag the cue ball to place it
tip-ball-in-hand-keys = Ball in hand: press M, and move it with the arrows
tip-ball-in-hand-pad = Ball in hand: press RB, and move it with the left stick
tip-aim-pointer = Click where you want to aim
tip-aim-keys = Aim with ← and →
tip-aim-pad = Aim with the left stick
tip-power-pointer = Pull the cue back and let go: further is harder
tip-power-keys = ↑ and ↓ set the power, and Space shoots
tip-power-pad = The triggers set the power, and A shoots
tip-real-pointer = Draw the cue back and push it through
tip-real-pad = Draw the left stick back and push it forward
tip-spin-pointer = For spin, click the ball at the top right: low draws back, high follows on
tip-spin-keys = W A S D set the spin: low draws back, high follows on
tip-spin-pad = The right stick sets the spin: low draws back, high follows on
tip-ball-in-hand-touch = Ball in hand: drag the cue ball to place it
tip-aim-touch = Tap where you want to aim
tip-power-touch = Pull the cue back and let go, or set the power and press Shoot
tip-real-touch = Draw the cue back and push it through
tip-spin-touch = For spin, tap the ball at the top right

## Playing over a network

play-a-friend = Play a friend
about-play-a-friend = Anywhere, by sending a link
seat-remote = Friend
invite-a-friend = Invite a friend
to-lobby = Lobby…
lobby = Lobby
new-table = Open a table
paste-invite = Paste a friend’s link here
your-tables = Your tables
all-your-tables = All your tables
open-tables = Waiting for a player
in-progress = Games to watch
none-now = None just now
server = Server
not-a-server = That is not a server’s address. One looks like https://pool.example.org
shot-clock = Shot clock
no-clock = No clock
seconds = { $count } s
hours = { $count } h
clock-of = { $seconds } s a shot
about-no-clock = Come and go as you like. Each turn can wait for three days.
about-clock = Running out of time at the table is a foul. If you are away, your friend can claim the match two minutes later.
most-guide = Aim guide, at most
both-errors = Stroke error for both
list-in-lobby = Let anyone join or watch from the lobby
hosts-physics = The host’s own physics
term = { $what }: { $is }
connecting = Connecting…
connecting-to = Connecting to { $server }
reconnecting = Connection lost. Trying again…
not-connected = The server has yet to answer. Try again in a moment.
no-server = No server answers there. Check its address, or start one with “ghostball serve”.
no-server-page = The server does not answer. You may be offline, or this site may not host games.
server-version = That server runs another version of Ghostball. Open the link in a browser.
server-version-page = The server has been updated. Reload the page to go on.
server-refused = The server did not allow that.
too-many-tables = You have opened too many tables today.
shot-too-long = That shot would run too long for the server. Try a softer one.
send-this-link = Send this link to one friend
copy-link = Copy the link
room-link-copied = The link is copied. Paste it into a message.
only-this-machine = This server is on your own machine, so the link works only here.
about-waiting = The game begins when they take the seat. You can leave meanwhile: the menu lists this table.
close-table = Close the table
invites-you = { $player } invites you to play
take-the-seat = Take the seat
seat-taken = Somebody has taken the seat, so you are watching.
not-begun = { $player } is waiting for a player
no-such-table = There is no such table. It may have expired.
table-gone = This table has closed
waiting-for-friend = Waiting for a friend
waiting-for = { $player } to play
your-turn-timed = Your turn, on the clock
left-the-clock = The table that you left has a shot clock. Go back by the menu, or your friend can soon claim the match.
about-listed = The table is in the lobby too, where anyone can take the seat or watch.
your-turn = Your turn
over-and-saved = { $result }. See Saved games
you-won = You won
you-lost = You lost
away = away
claim-in = { $player } is away. You can claim the win in { $time }
may-claim = { $player } has not played in time. You can claim the win
claim = Claim
claim-the-win = Claim the win
out-of-time = { $player } ran out of time.
stayed-away = { $player } stayed away, and lost the match.
not-online = An online game has no undo, and no coach or lab until it is over.
about-conceding = Giving up loses this game. To take a break, just leave: the menu lists this table.
watchers-link = Watch link
about-watchers-link = Copies a link with which anyone can watch
say = Say
phrase-good-luck = Good luck!
phrase-good-shot = Good shot!
phrase-unlucky = Unlucky
phrase-thanks = Thanks
phrase-back-soon = Back soon
phrase-good-game = Good game
rematch-asked = Rematch asked
accept-rematch = Accept rematch

## Training

set-up = Set up
set-up-a-position = Set up a position
about-set-up = Ask the coach about it, play it out or practise it
drills-and-exam = Drills and exam
about-drills-and-exam = A scored course, the ghost and the line-up
about-arranging = Drag balls from the tray, or tap one and then the cloth. Drag a ball off the table to remove it.
from-photo = From a photo…
snap-to-grid = Snap to the diamond grid
rules-of = Game
no-rules = No rules
rules-wait = { $game }: the rules apply once the table has only its balls, with a cue ball and one to hit.
not-a-position = For { $game }, the table needs a cue ball and a ball that the shooter may hit, and no other balls, walls or posts.
on-a-colour = On a colour, after a red
table-is-open = Open table
you-have = You: { $group }
you-shoot = You shoot
they-shoot = Opponent shoots
with-ball-in-hand = Ball in hand
ask-the-coach = Ask the coach
play-it-out = Play it out against
a-friend-here = A friend here
practise-it = Or practise it, with this goal
aim-to-pot = Pot
aim-to-run-out = Run out
aim-to-safety = Safety
aim-to-hit = Hit
with-zone = With a zone for the cue ball
about-zone = Tap the cloth to place the zone, or drag out from its middle.
with-levels = Get harder from here
about-levels = This is the easiest level. Now move the balls to the hardest.
drill-name = A name for the drill
own-position = My position
practise-ten-times = Practise ten times
about-practising = It is kept under Drills and exam, with its scores.
pointer-does = What a click on the table does
from-a-game = From a game
to-practice = To practice
about-to-practice = Copies this position to the practice table. The game stays in Saved games.
photo = Photo
about-corners = Drag the four rings until the gold lines lie on the cushions' top front edges, and the small rings on the diamonds. Pinch or scroll to zoom.
about-tapping = Choose a ball below, and tap its centre in the photo. Drag a mark to correct it, or off the table to remove it.
turn-the-table = Turn sideways
swap-ends = Swap ends
now-the-balls = Next: the balls
head-end = Head
for-real-table = Advice for a real table
coach-is-thinking = The coach is thinking…
about-real-table = For your level and your table, allowing for cloth and cushions that are a little off.
place-as-shown = Put the cue ball where it is shown.
hit-full = Hit { $ball } full.
hit-left = Hit { $part } of { $ball }, on its left.
hit-right = Hit { $part } of { $ball }, on its right.
tip-at = Tip: { $tips } × a tip's width off centre, at { $hour } o'clock.
tip-at-centre = Tip: centre ball.
cue-raised = Raise the cue { $degrees }°.
speed-in-lengths = Speed: { $lengths } table lengths, where a lag is two.
sight-diamond = Point the cue at diamond { $diamond } of { $rail }.
diamond-number = Diamond { $diamond }
rail-head = the head rail, counting from the right side
rail-foot = the foot rail, counting from the right side
rail-left = the breaker's left side, counting from the head
rail-right = the breaker's right side, counting from the head
picture-position = Picture
picture-shot = Shot diagram
picture-clip = Clip
about-picture-position = Saves the balls as they lie, as a PNG.
about-picture-shot = Saves the hint, the replay or else the last shot, as a PNG.
about-picture-clip = Saves the hint, the replay or else the last shot, as a GIF.
making-clip = Making the clip…
lesson-diamonds = Diamond systems
goal-mirror = The mirror. Count diamonds from the head. Aim through the far rail (gold) halfway between where your cue crosses the near rail and where you want to come back to it (blue). Roll the ball, with no side.
goal-plus-two = Two rails. Take the number where your cue crosses the near rail (blue). Add the one that you aim at on the foot rail (gold), which counts 1 at the corner and 2 more for each diamond. The ball comes back to the sum. Use a little left side.
goal-corner-five = Corner five. Take the number where your cue crosses the rail behind the ball (white), which is 5 at the corner. Take away the one that you aim at on the far rail (gold). The ball reaches the third rail at what is left (blue). Use right side.
not-this-system = This aim is outside the system: Show me sets one up.
sum-mirror = The system (dashed): from { $origin } through { $aim } to { $arrival }.
sum-plus-two = The system (dashed): { $origin } + aim { $aim } = { $arrival }.
sum-corner-five = The system (dashed): { $origin } − aim { $aim } = { $arrival }.
system-actual = On this table it arrives at { $actual } (white).
system-not-reached = This stroke does not get there by those cushions (white).
system-corrected = To arrive at { $arrival }, aim at { $aim }.
not-in-drill = A drill has no coach or lab. Show me sets a stroke up.
no-demonstration = No stroke was found that does this.
drill-is-shown = The stroke is set up: press Shoot to see it. This try does not count.
drill-was-shown = That did not count. Now you.
drill-made = Made
drill-missed = Missed: { $why }
drill-score = { $drill }: { $points } out of { $top }
drill-score-is-level = The score is your last level, plus one for each success at level 7
drill-level = Level { $level } of 7
drill-count = { $made } of { $tries }
drill-again = Again
next-try = Next try
all-drills = All drills
cue-ball-here = Cue ball stops here
lapse-route = that was not by the cushions asked for
lapse-pocket = that was not the ringed pocket
lapse-zone = the cue ball stopped outside the circle
task-pot = Pot a ball that counts.
task-pocket = Pot the 1 in the ringed pocket.
task-bank = Bank the 1 into the ringed pocket.
task-run-out = Run out, without a miss.
task-safety = Play safe: leave no clear pot.
task-hit = Make a legal hit.
task-break = Break, take ball in hand, and run out. Any miss is the ghost's rack.
task-line-up = Pot reds and colours in turn, for as long as you can.
task-cushions = Cushions before the hit: { $count }.
task-zone = Stop the cue ball in the circle.
scoring-levels = Ten tries, from level 4: up after a success, down after a miss. The score is the level after the tenth, plus one for each success at 7.
scoring-count = Ten tries, and a point for each success.
scoring-points = One visit, with ball in hand. The score is your break.
go-on-from = Go on ({ $done } of 10 done)
drill-under-way = { $drill }: { $done } of 10 done
open-drill = Open { $drill }
weakest-drill = Your last score there was { $points } out of 10.
print-diagram = Diagram to print
about-print-diagram = Saves a sheet that any browser prints.
exam = Exam
about-exam = Eight drills, and one score out of 100. You can stop at any point and go on later.
exam-part = Exam { $part }/{ $parts }: { $drill }
exam-go-on = Go on with drill { $part } of { $parts }
exam-afresh = Start afresh
exam-score = Exam: { $points } out of 100
scores-so-far = Best: { $best } out of { $top }. Sets so far: { $count }.
real-score = A score from a real table
fewer-points = Fewer points
more-points = More points
day-before = A day earlier
day-after = A day later
today = Today
enter-score = Add
take-back-score = Take back
played-here = Here
played-for-real = At a real table
skill-stop = Stop
skill-potting = Potting
skill-follow = Follow
skill-draw = Draw
skill-stun = Stun
skill-position = Position
skill-safety = Safeties
skill-kicks = Kicks
skill-banks = Banks
skill-runs = Runs
skill-own = Your own
how-stop = Strike below centre, so that the cue ball is sliding as it hits.
how-potting = Aim at where the cue ball must be when it touches.
how-follow = Strike above centre. The speed sets how far it runs on.
how-draw = Strike well below centre, and harder from further away.
how-stun = A sliding cue ball leaves at a right angle to the ball that it hits.
how-position = Find the path that a rolling ball takes, and change it as little as you can.
how-safety = Control one ball well, and put distance or a ball between the two.
how-kicks = Aim at the ball's mirror image beyond the cushion, with a rolling ball.
how-banks = Aim at the pocket's mirror image. A hard bank comes off shorter.
how-runs = Plan backward from the last ball.
how-own = {""}
course-stop-shot = Stop shot
course-side-stop = Stop at the side
course-long-stop = Long stop
course-straight-pots = Straight pots
course-cut-shots = Cut shots
course-side-pockets = Side pockets
course-rail-shots = Down the rail
course-thin-cuts = Thin cuts
course-long-pots = Long pots
course-follow-shot = Follow shot
course-follow-through-a-cut = Follow through a cut
course-follow-off-the-rail = Follow off the rail
course-draw-shot = Draw shot
course-long-draw = Long draw
course-draw-out-of-a-cut = Draw out of a cut
course-stun-across = Stun across
course-stun-off-the-rail = Stun off the rail
course-stun-run-through = Stun run-through
course-back-to-the-middle = Back to the middle
course-up-the-table = Up the table
course-stay-close = Stay close
course-across-and-back = Across the table
course-hide-behind = Hide behind a ball
course-send-it-away = Send it away
course-thin-and-away = Thin and away
course-one-rail-kick = One-rail kick
course-two-rail-kick = Two-rail kick
course-kick-and-pot = Kick and pot
course-cross-side = Cross-side bank
course-cross-corner = Cross-corner bank
course-long-bank = Long bank
course-two-balls = Two balls
course-short-runs = Short runs
course-running-racks = Running racks
course-ghost = Playing the ghost
course-line-up = Snooker line-up
about-diamonds = Move the ball and aim: the sum follows.
chance-at-level = At your level it comes off { $chance } of the time.
legal-at-level = At your level it is no foul { $chance } of the time.
task-carom = Score a point.
task-group = Pot one of the { $group }.
