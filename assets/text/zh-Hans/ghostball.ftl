### Simplified Chinese. Every key here is also in en.ftl.

## Menu

tagline = 真实物理的台球
quick-play = 开始{ $game }，对阵{ $opponent }
against-ai = 人机对战
two-humans = 双人对战
watch = 观看 AI 对战
about-against-ai = 五个级别，从新手到冠军
about-two-humans = 在这台设备上轮流击球
about-watch = 看看它们在想什么
about-practice = 计分练习、自摆球形、课程与实验室
back-to-table = 返回球台
settings = 设置
rules-and-controls = 规则与操作
quit = 退出
back = ← 返回
start = 开始
resume = 继续
game = 项目
table = 球台
calls = 指球定袋
calls-every = 每一杆
calls-eight = 仅 8 号球
calls-none = 无需指定
rule-set = 规则
rule-set-wpa = WPA
rule-set-apa = APA
rule-set-bca = BCA/CSI
rule-set-bar = 酒吧
played-by = { $rules }规则
rack = 摆球
rack-tight = 紧
rack-ordinary = 一般
rack-sloppy = 松
rack-gap = 球间缝隙
about-rack-gap = 裁判摆的紧球堆约为 0.03 毫米。缝隙越大，球越难炸开。
race-to = 抢几局
handicap-and-break = 让局、比球
handicap = 让局
games-for = { $player }需赢局数
fair-race = 公平让局：{ $first }–{ $second }
by-ratings = 积分 { $first } 对 { $second }
who-breaks = 下一局由谁开球
breaks-alternate = 轮流
breaks-winner = 胜方
winner-breaks = 胜方开球
lag-for-break = 比球决定首局开球
points-to-win = 获胜分数
most-innings = 回合上限
player-is = { $number }：{ $seat }
not-a-level = 不是级别，而是用来测试各级别的简单程序
level = 级别
character = 角色
fine-tune = 微调
is-tuned = 已微调
tuned = { $name }（微调）
noise = 出杆误差
about-noise = 1 为比赛级精度，0 为毫无误差。这个级别是 { $usual }。
budget = 思考时间
about-budget = 以这个级别本来的时间为 1。
taste = 防守倾向
about-taste = −1 表示有球就攻；1 表示没有很大把握就防守。
banks = 翻袋倾向
about-banks = 0.5 表示只要有一半把握就打翻袋。新手和业余不会打翻袋。
doubt = 对球台的存疑程度
about-doubt = 0.1 表示它选的打法在台呢和库边偏差 10% 时仍然可行。
as-usual = 恢复为普通的{ $level }
as-in-the-lab = 我的球台
to-tournament = 循环赛…
tournament = 锦标赛
tournament-of = 锦标赛：{ $game }
games-a-pair = 每对的局数
add-player = + 添加
remove-player = − 移除
play-games = 进行 { $count } 局
games-played = 已赛 { $played } 局，共 { $all } 局
stop = 停止
new-tournament = 新的锦标赛
export-standings = 排名存为 CSV…
export-games = 对局存为 CSV…
player = 选手
elo = Elo
elo-interval = 95% 区间
from-to = { $low } 至 { $high }
about-elo = 平均为 0，领先 200 分约四局赢三局。点击选手可只列出它的对局。你观看或打球时循环赛照常进行，每局都会保存。
settings-are = 出杆误差 { $noise }，思考时间 { $budget }，防守倾向 { $safety }，翻袋倾向 { $banks }
settings-with-doubt = { $settings }，对球台的存疑程度 { $doubt }
watch-game = ▶ 第 { $number } 局
pairing = { $first } 对 { $second }
has-won = { $player }获胜
tournament-over = 循环赛已结束，排名在菜单中。
tournament-failed = 循环赛已停止。已赛完的对局均已保存。
enter-knockout = 参加淘汰赛
your-knockout = 淘汰赛：{ $round }
knockout-of = { $count } 人淘汰赛
knockout-game = { $game }淘汰赛
field-size = 淘汰赛
player-count = { $count } 个席位
about-field = 其余席位由积分与你最接近的天梯角色填补，空缺的席位为轮空。对局中不能撤销或使用教练，也不计积分。
at-this-screen = 在本机参赛的玩家
handicap-by-rating = 每场按积分让局
about-handicaps = 积分高者需赢满局数，另一方所需局数较少。需抢两局或以上。
make-the-draw = 抽签
bracket = 对阵表
to-bracket = 查看对阵表
round-8 = 第一轮
round-4 = 八强赛
round-2 = 半决赛
round-1 = 决赛
bye = 轮空
won-of = { $won } / { $games }
play-match = 开始：{ $pair }
continue-match = 继续：{ $pair }
watch-match = 观看：{ $pair }
skip-match = 跳过
skip-round = 跳过本轮电脑之间的比赛
being-played = 比赛进行中…
awaits-players = 等待上一轮的结果。
wins-knockout =
    { $person ->
        [you] 你赢得了冠军！
       *[other] { $player } 赢得冠军
    }
knockout-gone = 对局记录中没有这场淘汰赛。
topic = 主题
game-8-ball = 八球
game-9-ball = 九球
game-heyball = 中式八球
game-snooker = 斯诺克
game-3-cushion = 三库开伦
game-blackball = 英式八球
game-10-ball = 十球
game-14-1 = 14.1
game-one-pocket = 单袋
game-6-red = 六红球斯诺克
table-pool-9ft = 9 英尺美式台
table-pool-8ft = 8 英尺美式台
table-pool-7ft = 7 英尺美式台
table-heyball = 中式八球台
table-snooker = 斯诺克台
table-carom = 开伦台
table-english-7ft = 英式酒吧台
seat-human = 玩家
seat-beginner = 新手
seat-casual = 业余
seat-club = 俱乐部
seat-pro = 职业
seat-champion = 冠军
seat-greedy = 测试机器人
seat-bot = 外部程序
bot-missing = { $bot } 是外部程序。请用它的 --bot 选项启动 Ghostball 以继续，或在“更多”中接替它。
bot-forfeits = { $bot } 没有给出有效的回答，本局判负。
about-beginner = 只打眼前的球，用力过猛，常常差一点。
about-casual = 简单球能打成，下一杆靠运气。
about-club = 会走位，也知道何时防守。
about-pro = 给它一次机会，它可能一杆到底。
about-champion = 比赛级的准度，精通各种杆法。
about-greedy = 贪心打法：能得分就得分，不考虑下一杆。

## Settings

language = 语言
language-system = 跟随系统
language-en = English
language-zh-hans = 简体中文
guide = 瞄准辅助
guide-none = 无
guide-ghost = 假想球
guide-short = 短线
guide-full = 完整路线
cloth = 台呢
cloth-usual = 随项目
cloth-green = 绿色
cloth-blue = 蓝色
cloth-grey = 灰色
cloth-plum = 紫红
room = 场地
room-usual = 随项目
room-bar = 酒吧
room-club = 俱乐部
room-arena = 赛场
units = 单位
units-metric = 毫米、米/秒
units-imperial = 英寸、英尺、英里/时
your-error = 你的出杆误差
no-error = 无误差
about-your-error = 比赛中，你的出杆会像该级别一样有偏差。瞄准线显示的是你想打的那一杆。
to-my-table = 我的球台…
graphics = 画质
graphics-auto = 自动
graphics-low = 流畅
graphics-high = 精细
ui-scale = 界面大小
ui-scale-limited = 当前窗口最多容纳 { $most }。
volume = 音量
mute = 静音
real-stroke = 真实出杆
about-real-stroke = 将鼠标或左摇杆向后拉再向前推。速度决定力度，推得不直球就会偏。
exact-numbers = 比赛中也显示击球的精确数值
full-screen = 全屏（F11）
label-balls = 为每颗球显示名称
reduced-motion = 减少动态效果
back-up = 备份全部…
restore = 恢复…
about-backup = 一个文件包含你的对局、等级分、球形、预设和设置。恢复只会补上这里缺少的内容，不会删除任何东西。
restored = 备份已恢复。新增的对局、球形和预设：{ $count } 个。
not-restored = 备份中有 { $count } 个文件无法恢复。
no-data-folder = 没有可用于保存的主文件夹。

## Notices

dismiss = 知道了
not-saved = 未能保存。请确认空间足够，且文件夹可以写入。
share = 分享
about-share = 复制一个可以播放这一杆的链接
link-copied = 已复制上一杆的链接。打开它的人可以观看这一杆，并自己试打。
code-copied = 已复制上一杆的代码。把它粘贴到 Ghostball 中，或接在其网页地址的后面。
not-shared = 无法分享这一杆。
link-not-opened = 无法打开这个链接，它可能不完整。
about-shared = 这是别人分享的一杆。现在自己试试，或再看一次演示。
about-shared-by-other-engine = 这一杆来自另一版本的物理引擎，结果可能与原来不同。现在自己试试，或再看一次演示。
paste-link = 在此粘贴分享的链接
save-copy = 另存一份
store-failed = 浏览器没有保存最新的更改。之前保存的内容完好。请删除一些已存对局以腾出空间，或为本局另存一份。
no-chinese-font = The Chinese font could not be fetched. Reload the page to try again.
settings-unreadable = 无法读取设置，现使用默认值，原文件保持不变。
refused = 无法这样击球。
no-plan = 电脑未能选出击球方案。撤销或更改物理设置，可让它重新思考。
no-review = 无法复盘这局比赛。
work-failed = 未能完成计算。
work-stopped = 计算中止，没有结果

## Toolbar and bars

menu = 菜单
more = 更多
less = 减少
greater = 增加
undo = 撤销
redo = 重做
help = 帮助
physics = 物理
changed = 已修改
physics-marked = 物理（{ $mark }）
mark-game = 本局
mark-layout = 本球形
mark-visit = 临时
view = 视角
guide-tool = 辅助
to-game = 返回
shortcut = { $what }  ·  { $key }
view-overhead = 视角：俯视
view-cue = 视角：球杆
guide-is = 辅助：{ $guide }
pause = 暂停
step = 单杆
finish-shot = 打完这杆
skip = 跳过
about-pause = 暂停或继续  ·  P
about-step = 打一杆后暂停  ·  .
about-skip = 快进到下一杆  ·  空格
slower = 减速
faster = 加速
players = 选手
take-over = 接替{ $player }
hand-over = 交给电脑：{ $player }
hand-back = 把{ $player }一方交还给{ $to }
seated-for-rematch = 上一场比赛已经结束，结果不变。现在是新的一场。
seated-for-next = 上一局已经结束，结果不变。现在是下一局。
your-name = 你的名字
name-of = 玩家 { $number } 的名字
endless = 连续对局
rematch = 再来一局
rematch-from-position = 再来一局将从同一球形开始。
next-rack = 下一局
aim = 方向
elevation = 抬杆
power = 力度
shoot = 击球
miscue = 滑杆
will-miscue = 会滑杆
spin = 加塞
spin-none = 中杆
spin-draw = 低杆
spin-follow = 高杆
spin-left = 左塞
spin-right = 右塞
plain-ball = 复位
cue-slope = 抬杆角度
about-slope = 拖动以抬高球杆
raised-to-clear = 已抬高以避开后方障碍
about-power = 力度：在此拖动、滚动滚轮，或向后拉杆
next-target = 下一颗球
about-next-pot = 瞄准下一颗值得一试的球，不修正加塞的影响  ·  N
about-hint = 让教练摆出最佳的一杆  ·  H
about-next-ball = 打传球时，指定所击球之外的另一颗球  ·  B
about-safety = 这一杆之后交出球权，即使有球落袋  ·  X
about-push-out = 任意击球，之后由对手选择谁来击球  ·  X
about-spin = 杆头击打母球的位置
next-pot = 下一个进球
next-ball = 改指球
safety = 安全球
call-safety = { $player }选择了防守
push-out = 推杆

## Scoreboard

you = 你
numbered-seat = { $seat }{ $number }
games-won = 胜局
of-games = 抢 { $games }
of-points = 满 { $points }
misses-in-a-row = 未击中 { $count }/3
snookers-needed = 需 { $count } 次斯诺克
inning = 第 { $inning }/{ $last } 回合
run-of = 连得 { $points } 分
break-of = 单杆 { $points } 分
reds-left = 红球 { $count } 颗
points-left = 台面剩 { $points } 分
to-spot = { $count } 颗球待放回
into-gold-ring = 打金圈袋口
into-blue-ring = 打蓝圈袋口
lag = 比球
about-lag = 打到对面短库，让球返回并尽量停近本侧短库
lag-to-beat = 停在距本侧短库 { $gap } 以内（虚线处）即获胜
to-lag =
    { $person ->
        [you] 轮到你比球
       *[other] { $player } 比球
    }
wins-lag =
    { $person ->
        [you] 你赢得比球
       *[other] { $player } 赢得比球
    }
cushions-taken = 碰库 { $marks }
potted = 已落袋：{ $ball }
tray = 落袋的球
group-solids = 全色球
group-stripes = 花色球
group-reds = 红球
group-yellows = 黄球
open-table = 尚未分组
fouls-in-a-row = 连续犯规 { $count }/3
thinking = { $player }正在思考…
drawn = 和局
paused = 已暂停
free-ball = 自由球
free-shot = 自由击球
touching-ball = 贴球
in-hand-anywhere = 自由球
in-hand-kitchen = 线后自由球
in-hand-baulk = 开球区内自由球
in-hand-d = D 区手中球
in-hand-opening-spots = 从任一开球点开球
calling = 指定{ $ball }进{ $pocket }
calling-ball = 指定{ $ball }
aim-to-call = 瞄准进球线路即可指定
on-ball = 目标：{ $ball }
declared-safety = 打安全球
declared-push-out = 推杆
ball-number = { $number }号球
ball-cue = 母球
ball-other = 黄球
ball-red = 红球
ball-a-red = 红球
ball-a-yellow = 黄球
ball-yellow = 黄球
ball-green = 绿球
ball-brown = 棕球
ball-blue = 蓝球
ball-pink = 粉球
ball-black = 黑球
pocket-0 = 左下袋
pocket-1 = 下中袋
pocket-2 = 右下袋
pocket-3 = 右上袋
pocket-4 = 上中袋
pocket-5 = 左上袋
to-break = 轮到{ $player }开球
to-shoot = 轮到{ $player }击球
to-choose = 轮到{ $player }选择
wins = { $player }获胜
wins-match = { $player }赢得比赛
games-are = 局分：{ $score }
winning-shot = ▶ 重看制胜一杆
last-shot-again = ▶ 重看最后一杆
see-table = 查看球台
show-result = 显示结果
feat-by = { $feat }（{ $player }）
feat-break-and-run = 炸清！
feat-century = 单杆破百！
feat-maximum = 满分杆 { $points }！

## Rulings

miscued = 杆头从球上滑开了。
call-line = { $title }。{ $detail }
call-foul = 犯规
call-miss = 犯规，无意识救球
call-away = { $foul }，罚 { $points } 分
call-point = 得分！
call-too-few-cushions = 只碰了 { $count } 次库
call-wrong-pocket = 进错袋
call-not-called = 未指定
call-wrong-ball = 进错球
call-group = { $player }打{ $group }
call-illegal-break = 开球不合法
call-deducted = 犯规，扣 { $points } 分
call-spotted = 摆回
call-racked = 下一架
call-eight-on-break = 开球进 8 号
call-eight-early = 提前打进 8 号
call-black-respotted = 重置黑球
call-stalemate = 僵局
call-lagged = { $player } 已比球
call-bad-lag = 比球无效
call-gave-away =
    { $person ->
        [you] 你得一球
       *[other] { $player } 得一球
    }
call-stopped = 球已被停住
call-innings-over = 最后一回合结束
on-two-fouls = { $player }再连续犯规一次即判负。
on-two-costly-fouls = { $player }再连续犯规一次将多扣 15 分。
ball-on-was = 目标球是{ $ball }。
won-with = { $player }打进了{ $ball }。
won-off = { $player }先击中{ $first }，{ $ball }落袋。
won-on-break = { $player }开球打进了{ $ball }。
will-choose = 由{ $player }选择如何继续
will-place = { $player }获得{ $ball }
answered = { $player }{ $what }
answered-accept = 选择从当前位置击球
answered-ball-in-hand = 选择线后自由球
answered-spot-eight = 选择摆回 8 号球
answered-rebreak = 选择重新开球
answered-opponent-rebreaks = 要求对手重新开球
answered-pass-back = 让对手继续击球
answered-put-back = 要求复位
answered-free-table = 选择了手中球
answered-break = 选择开球
answered-opponent-breaks = 让对手开球
reason-wrong-pocket = { $player }指定的是{ $ball }进{ $pocket }。
reason-not-called = { $player }打进了未指定的{ $ball }。
reason-wrong-ball = { $player }打进了{ $ball }，不能继续击球。
foul-scratch = { $player }的母球落袋。
foul-off-table = { $player }把{ $ball }打出了台面。
foul-no-contact = { $player }没有碰到任何球。
foul-wrong-ball-first = { $player }先碰到了{ $ball }。
foul-no-rail = 碰球后没有球落袋或碰库。
foul-behind-head-string = { $player }的母球未过开球线就碰到了{ $ball }。
foul-weak-break = 没有进球，且碰库的球少于四颗。
foul-wrong-ball-potted = { $player }打进了非目标球：{ $ball }。
foul-jump = { $player }的母球跳过了其他球。
foul-opening-break = 开球须打进指定球，或使母球和另外两颗球碰库。
foul-short-break = 没有进球，且越过中线的球少于两颗。
foul-scoop = { $player }击打母球下部跳球。
foul-into-cushion = { $player }朝母球紧贴的库边击球。
foul-pushed = { $player }推动了紧贴母球的{ $ball }。
foul-double-hit = { $player }连击或推杆。
foul-behind-free-ball = { $player }用自由球（{ $ball }）做成了斯诺克。
foul-behind-colour = { $player } 用指定的彩球（{ $ball }）做了斯诺克。
foul-cushion-first = 开球必须直接击中红球。
reason-eight-on-break = 不判胜负。
reason-push-out = 这一杆不必碰到球或库边。
reason-eight-early = { $player }未清完本组球就打进了 8 号球。
reason-eight-on-foul = 打进 8 号球的同时犯规，判负。
reason-eight-uncalled = { $player }没有指定 8 号球进这个袋。
reason-eight-off-table = 8 号球飞出台面，判负。
reason-three-fouls = 连续三次犯规，判负。
reason-free-ball = 对手获得自由球。
reason-three-misses = 能看到整颗目标球却三次未击中，判负。
reason-black-respotted = 双方比分相同。
reason-stalemate = 多杆没有进展。
reason-bad-lag = 必须恰好碰对面短库一次，且不得碰长库或落袋。
reason-lag-again = 不分胜负，双方重新比球。
reason-gave-away = { $player } 把{ $ball }打进了对手的袋口。
reason-neutral-pocket = { $player } 把{ $ball }打进了不计分的袋口。
reason-scratch-on-eight = 按此规则，击打 8 号球时母球落袋即判负。
reason-spotted-early = { $ball }只有作为最后一颗球打进才算获胜，已摆回。
reason-put-back = 已摆回台面：{ $balls }。
reason-count-back = { $count } 颗球摆回台面。
list = { $first }、{ $second }
reason-in-the-rack = { $ball }妨碍摆球，已被移开。
reason-racked = 重新摆球，继续击球。
reason-third-foul = 这是连续第三次犯规，重新摆球。
reason-free-shot = { $player }获得一次自由击球。
call-free-shot-over = 自由击球结束
reason-free-shot-over = { $player }继续正常击球。
reason-still-open = 自由击球时进球不确定分组。
reason-black-on-break = 重新摆球。
reason-soft-break = 没有进球，且越过开球线的球少于三颗。
reason-halted = 60 秒后球仍在滚动，已被停住。
reason-event-limit = 这一杆超过了一百万次事件的上限，球已被停住。
offer-illegal-break = 开球不合法，如何继续？
offer-break-foul = 对手开球犯规，你要怎么打？
offer-eight-on-break = 你开球时打进了 8 号球。
offer-eight-on-foul-break = 对手开球犯规且 8 号球落袋。
offer-push-out = 推杆之后由谁击球？
offer-foul = 犯规之后由谁击球？
offer-miss = 犯规且无意识救球，如何继续？
offer-free-shot = 你获得一次自由击球，从哪里打？
offer-breaking-foul = 对手开球犯规，如何继续？
offer-uncalled = 指定球未按指定落袋，由谁击球？
offer-eight-on-heyball-foul = 对手开球犯规且 8 号球落袋。
offer-foul-break = 对手开球犯规，如何继续？
offer-soft-break = 开球不合规，由谁击球？
offer-rerack = 开球不合法。由谁重新开球？
offer-fifth-miss = 连续第五次无意识救球。如何继续？
offer-lag = 你赢得比球。由谁开球？
choice-accept = 从当前位置击球
choice-ball-in-hand = 线后自由球
choice-spot-eight = 摆回 8 号球继续
choice-rebreak = 重新摆球，自己开球
choice-opponent-rebreaks = 重新摆球，对手开球
choice-pass-back = 让对手从当前位置击球
choice-put-back = 复位，让对手重打
choice-free-table = 全台手中球
choice-break = 我开球
choice-opponent-breaks = 对手开球
place-on-ball = 不能放在这里：会与其他球重叠。
place-off-cloth = 不能放在这里：必须在台面上，并避开库边和袋口。

## Hints

hint-pulling = 松手击球  ·  Esc 或右键取消
hint-at-the-edge = 沿屏幕边缘滑动可加力  ·  滑回可取消
hint-pushing = 笔直向前推出即击球  ·  松手取消
hint-real-pointer = 点击瞄准  ·  按住球杆，向后拉再向前推
hint-real-pad = 左摇杆左右：瞄准  ·  后拉再前推：出杆  ·  右摇杆：加塞  ·  RB：移动自由球
stroke-straight = 你的出杆：{ $power }，笔直
stroke-left = 你的出杆：{ $power }，偏左 { $degrees }°
stroke-right = 你的出杆：{ $power }，偏右 { $degrees }°
hint-refining = 小幅移动每次转动 0.01°  ·  Esc 取消
hint-refining-touch = 拖动瞄准线可转向  ·  在别处短距拖动可微调
hint-carrying = 松手放下球
hint-cue-view = 拖动瞄准  ·  向后拉杆击球  ·  按住 U 站起来  ·  右键拖动环视
hint-cue-view-in-hand = 拖动球来摆放  ·  拖动别处瞄准  ·  向后拉杆击球
hint-wrong-ball = 这样会先碰到{ $ball }，是犯规
hint-behind-line = 这样会在过线前碰到{ $ball }，是犯规
hint-scratch = 这样母球会落袋，是犯规
hint-stops-short = 这样母球碰不到任何球就会停下，是犯规
hint-jump = 这样会跳球，是犯规。请减小力度或放平球杆
hint-double-hit = 这样会连击母球，是犯规。请往旁边瞄一些，或把球杆抬到 45°
hint-off-table = 这样母球会飞出台面。请减小力度或放平球杆
hint-aim-pointer = 点击瞄准，拖动微调  ·  向后拉杆击球  ·  滚轮：力度
hint-call = 点击瞄准，拖动微调  ·  向后拉杆击球  ·  滚轮：力度  ·  点击袋口指定
hint-pocket-fixed = 已锁定袋口  ·  再选一次，叫袋便跟随瞄准
hint-nominate = 点击记分牌上的彩球来指定  ·  点击瞄准  ·  向后拉杆击球
hint-aim-keys = ← → 瞄准（Shift 微调）  ·  ↑ ↓ 力度  ·  WASD 加塞  ·  Q E 抬杆  ·  空格 击球
hint-aim-pad = 左摇杆：瞄准  ·  扳机：力度  ·  右摇杆：加塞  ·  X：下一个进球  ·  A：击球  ·  Select：面板
hint-in-hand-pointer = 拖动球来摆放  ·  点击瞄准，拖动微调  ·  向后拉杆击球
hint-in-hand-keys = M 移动母球  ·  ← → 瞄准（Shift 微调）  ·  ↑ ↓ 力度  ·  WASD 加塞  ·  空格 击球
hint-in-hand-pad = RB：移动母球  ·  左摇杆：瞄准  ·  扳机：力度  ·  A：击球
hint-move-pointer = 拖动母球或使用方向键  ·  M 完成
hint-move-keys = 方向键移动母球（Shift 微调）  ·  M 完成
hint-move-pad = 左摇杆移动母球  ·  RB 完成
hint-panel-keys = Tab 和方向键移动  ·  Enter 确认  ·  Esc 返回球台
hint-panel-pad = 方向键移动  ·  A 确认  ·  B 返回球台
fine-aim = 微调瞄准
about-fine-aim = 拨动滚轮，或点击两端，每次 0.05°
magnifier = 放大镜
inset = 球台俯视图
hint-push-out = 可以推杆：在“更多”中选择
hint-pulling-touch = 松手击球  ·  滑回原处取消
hint-aim-touch = 点按瞄准  ·  向后拉杆，或设好力度后按击球
hint-in-hand-touch = 拖动母球摆放  ·  点按瞄准  ·  向后拉杆击球
hint-practice-touch = 可拖动任意球  ·  点按瞄准
hint-real-touch = 点按瞄准  ·  按住球杆，后拉再前推

## Lab

model-realistic = 真实模型
model-ideal = 理想模型
reset-all = 全部重置
reset = 恢复默认值
lab-note = 修改从下一杆起生效，只用于这种球台。滑块下的线标出真实球台的范围。球台上，球滑动处的路径为虚线，深色的是上次修改前的路径。
physics-of-game = 本局专用：
physics-of-player = 你自己的物理设置，用于：{ $table }
physics-of-layout = 本球形专用：
physics-of-visit = 临时：
about-physics-of-game = 本局有自己的球台或常数，你的修改会随本局保存。你自己的设置不受影响。
about-physics-of-layout = 本球形有自己的球台或常数，你的修改会随它保存。你自己的设置不受影响。
about-physics-of-visit = 这些常数来自练习、文件或命令行参数。它们不会被保存，你自己的设置不受影响。
undo-change = 撤销修改
redo-change = 重做修改
number-refused = 未采用“{ $text }”。请输入 { $least } 到 { $most } 之间的数。
constants-cloth = 台呢
constants-cushion = 库边
constants-impact = 碰撞
constants-cue = 球杆
constants-other = 其他
term-gravity = 重力加速度 g
term-sliding_friction = 滑动摩擦系数 μₛ
term-rolling_friction = 滚动阻力系数 μᵣ
term-spin_deceleration = 角减速度 α
term-ball_restitution = 恢复系数 e
term-ball_friction = 摩擦系数 μ(v) 的倍数
term-ball_stiffness = 赫兹接触刚度 k
term-ball_friction_floor = 最小摩擦系数 μₘᵢₙ
term-cushion_restitution = 低速恢复系数 e₀
term-cushion_fade = 恢复系数的损失 Δe/e₀
term-cushion_friction = 摩擦系数 μₖ
term-cushion_drag = 沿库速度损失 Δv/v
term-cushion_creep = 库边咬住球后残留的滑移比例
term-slate_restitution = 台面恢复系数 eₛ
term-tip_restitution = 皮头恢复系数 eₜ
term-tip_fade = 偏心 R/2 处的额外能量损失
term-cue_mass = 质量 M
term-squirt_mass_ratio = 球与杆头质量比 m/mₑ
keep-constants = 保留这些
restore-constants = 用我自己的
real-range = 真实球台：{ $least } 至 { $most }
constant-gravity = 重力
about-gravity = 决定台呢摩擦的大小，并使跳起的球落下。
constant-sliding_friction = 滑动摩擦
about-sliding_friction = 滑动的球多快转为滚动。
constant-rolling_friction = 滚动摩擦
about-rolling_friction = 滚动的球多快停下。
constant-spin_deceleration = 侧旋衰减
about-spin_deceleration = 侧旋消失得多快。
constant-ball_restitution = 球的弹性
about-ball_restitution = 两球碰撞后保留的分离速度比例。
constant-ball_friction = 球间摩擦
about-ball_friction = 切球或旋转使目标球偏离多少。
constant-ball_stiffness = 球的硬度
about-ball_stiffness = 球越软，冲击能越过球堆中越大的缝隙。
constant-ball_friction_floor = 高速球间摩擦
about-ball_friction_floor = 无论击球多重，球间摩擦的下限。
constant-cushion_restitution = 库边弹性
about-cushion_restitution = 库边返还的速度比例。
constant-cushion_fade = 库边高速衰减
about-cushion_fade = 大力撞库时损失多少弹性。
constant-cushion_friction = 库边摩擦
about-cushion_friction = 侧旋对反弹角度的影响。
constant-cushion_drag = 库边阻滞
about-cushion_drag = 胶条的凹陷使球沿库边减速的程度。
constant-cushion_creep = 库边蠕滑
about-cushion_creep = 胶条咬住球时，球仍然滑移的程度。
constant-slate_restitution = 石板弹性
about-slate_restitution = 球从台面弹起的高度。
constant-tip_restitution = 皮头弹性
about-tip_restitution = 皮头的弹力大小。
constant-tip_fade = 皮头衰减
about-tip_fade = 偏离球心击打时，皮头回弹减弱的程度。
constant-cue_mass = 球杆重量
about-cue_mass = 球杆越重，母球出速越快。
constant-squirt_mass_ratio = 前节轻量程度
about-squirt_mass_ratio = 数值越大，加塞时母球偏移越小。
not-a-named-table = 这个球形只有自定义的挡板，没有可修改的标准球台。
part-bed = 尺寸
part-corners = 角袋
part-sides = 中袋
part-speed = 台呢速度
table-drawing = 标有尺寸的示意图
dimension-length = 长度
meaning-length = 两端库边鼻尖之间，L
dimension-width = 宽度
meaning-width = 两侧库边鼻尖之间，W
dimension-nose_height = 库边鼻高
meaning-nose_height = 库边与球的接触高度，h
dimension-corner_mouth = 角袋袋口
meaning-corner_mouth = 两个袋角之间的开口
dimension-corner_jaw_angle = 角袋袋角角度
meaning-corner_jaw_angle = 库边与袋角面之间的夹角
dimension-corner_jaw_radius = 角袋袋角半径
meaning-corner_jaw_radius = 圆弧袋角的半径
dimension-corner_shelf = 角袋台阶深度
meaning-corner_shelf = 从袋口到落袋边缘
dimension-side_mouth = 中袋袋口
meaning-side_mouth = 两个袋角之间的开口
dimension-side_jaw_angle = 中袋袋角角度
meaning-side_jaw_angle = 库边与袋角面之间的夹角
dimension-side_jaw_radius = 中袋袋角半径
meaning-side_jaw_radius = 圆弧袋角的半径
dimension-side_shelf = 中袋台阶深度
meaning-side_shelf = 从袋口到落袋边缘
all-balls = 这张球台的球（对局同样适用）
dimension-ball_radius = 所有球的大小
meaning-ball_radius = 半径 R
dimension-ball_mass = 所有球的质量
meaning-ball_mass = 质量 m
dimension-cue_ball_radius = 母球半径
meaning-cue_ball_radius = 部分投币球台为 30.2 mm
dimension-cue_ball_mass = 母球质量
meaning-cue_ball_mass = 越重越易跟进，越难拉回
dimensions-note = 练习台立即改变。对局从开球起沿用原来的球台和球，修改从下一局起生效。
unplayable-wide = 宽度不能大于长度。
unplayable-nose = 库边鼻高必须在球高的 50% 到 75% 之间。
unplayable-cue-ball = 母球与其他球的大小之差不能超过 10%。
unplayable-jaws = 球将无法通过袋口。
unplayable-shelf = 球在落袋之前就会跑到库边后面。
unplayable-rail = 袋口会穿出台帮。
unplayable-rack = 球台放不下这样一副球。
ball-mass = 质量 m
ball-radius = 半径 R
no-room-for-ball = 放不下：会与其他球或库边重叠。
ball-position = 位置（距左下角，m）
ball-velocity = 初速度（m/s）
ball-spin = 初始转速（rad/s）
strike-as-well = 同时击打母球

## Help

device-pointer = 鼠标
device-keys = 键盘
device-pad = 手柄
device-touch = 触屏
controls-touch =
    点按球台 | 瞄准该处
    在球台上拖动，或拨动左侧滚轮 | 微调瞄准
    向后拉杆再松手 | 击球；滑回原处取消
    力度条和“击球” | 设定力度并击球
    点按力度条旁的球 | 加塞和球杆角度
    拖动母球 | 摆放自由球
    点按袋口 | 指定该袋
    双指 | 缩放；移动球台或环视
    更多 | 提示、安全球、撤销、教练和菜单
controls-pointer =
    点击球台 | 瞄准该处
    在球台上拖动 | 微调方向，精确到 0.01°
    向后拉杆再松手 | 击球；Esc 或右键取消
    滚轮 | 力度
    点击右侧的母球 | 加塞、高杆与低杆
    拖动母球 | 自由球时摆放母球
    点击袋口 | 指定袋口；再次点击恢复跟随瞄准
    右键拖动、{ $command }+滚轮 | 移动球台或环视；缩放
    双击 | 跳过这一杆
controls-keys =
    ← → | 瞄准；按住 Shift 每次 0.01°
    ↑ ↓ | 力度
    W A S D、O | 加塞；回到中心
    Q E | 放低、抬高球杆
    空格 | 击球，或跳过这一杆
    M | 用方向键移动自由球
    N | 瞄准下一个可进的球
    C、B、X | 改指袋口、改指目标球；安全球或推杆
    1 2 3 | 做出选择
    V、G | 视角；瞄准辅助
    I J K L、+ − | 移动球台或环视；缩放
    按住 U | 在球杆视角下站起来
    P、句号、方括号 | 暂停；单杆；速度
    Z、Y、R | 撤销；重做；回放，练习时为重试
    0、F11 | 静音；全屏
    H、F1、F2、F3、F4 | 提示；帮助；物理；教练；搜索
    Tab、Esc | 切换到任意按钮；取消或菜单
controls-pad =
    左摇杆 | 瞄准
    方向键 ← → | 每次 0.01°
    方向键 ↑ ↓ | 抬高、放低球杆
    扳机 | 力度
    右摇杆 | 加塞；按下回到中心
    按住左摇杆 | 右摇杆环视，扳机缩放
    A | 击球，或跳过这一杆
    X、Y | 下一个进球；视角
    LB、RB | 改指袋口；移动自由球
    Select | 用方向键切换到任意按钮
    B、Start | 取消或菜单
double-hit-rule = 连击或推击母球是犯规；母球离别的球或库边很近时容易发生。
rules-8-ball =
    先打完自己的一组球（全色 1–7 或花色 9–15），再打进 8 号球即获胜。
    开球必须有球落袋或至少四颗球碰库。开球打进 8 号球时，可摆回或重新开球。
    开球后尚未分组。第一颗按指定打进的球决定你的球组。
    击球前指定目标球和袋口，路线不限。只有打进指定的球才能继续击球；声明安全球则交换球权。
    必须先碰到自己的球，之后须有球落袋或碰库。
    犯规后对手获得全台自由球；开球犯规则为线后自由球。
    提前打进 8 号球、打进时犯规、落入未指定的袋口或飞出台面，均判负。
    连续 30 杆没有进球则重新摆球。
    以上为 WPA 规则。APA、BCA 与酒吧规则的差异见“八球各规则对比”。
rules-9-ball =
    必须先碰到号码最小的球。任何球落袋都可继续击球，无需指定。
    任何合法击球（包括开球）打进 9 号球即获胜；犯规时 9 号球摆回。
    开球必须有球落袋或至少四颗球碰库。之后每杆碰球后须有球落袋或碰库。
    开球未进球时须有三颗球越过开球线，否则对手可以让你继续击球。
    合法开球后的第一杆可以推杆：把母球打到任意位置，由对手决定谁来击球。
    犯规后对手获得全台自由球。连续三次犯规判负。
rules-heyball =
    先打完自己的一组球（全色 1–7 或花色 9–15），再打进 8 号球即获胜。无需指球定袋。
    开球必须有球落袋或至少四颗球碰库，否则对手可要求重新摆球。
    开球后尚未分组。先碰到某组的球并打进该组的球，即选定该组。
    必须先碰到自己的球，之后须有球落袋或碰库。
    犯规后对手获得全台自由球；开球犯规则为线后自由球或重新摆球。跳球不得击打母球下部。
    提前打进 8 号球、打进时犯规或 8 号球飞出台面，均判负。
rules-blackball =
    先打完自己的一组球（红球或黄球），再打进黑色 8 号球即获胜。无需指球定袋。
    开球必须有球落袋或至少两颗球越过中线。8 号球落袋则重新摆球。
    首次合法打进单一颜色的球即选定该组，开球和自由击球除外。
    必须先碰到自己的球，之后须有球落袋或碰库；被完全挡住时除外。
    贴球时须向离开该球的方向击打；若是自己的球，视为已碰到。
    跳球或只打进对手的球均为犯规。飞出台面的球摆回。
    犯规后对手获得一次可击打任意球的自由击球，可在原位或开球区内击球，之后继续正常击球。
    打进 8 号球时犯规，或本组仍有球在台面上，均判负。
rules-10-ball =
    必须先碰到号码最小的球，并指球定袋。只有打进指定球才能继续击球。
    指定球未进而其他球落袋时，由对手决定谁来击球。
    10 号球只有作为最后一颗球打进才算获胜；提前、未指定或犯规时打进则摆回。
    开球必须有球落袋或至少四颗球碰库。之后的第一杆可以推杆：任意击球，由对手决定谁打下一杆。
    犯规后对手获得全台自由球。连续三次犯规判负。
rules-14-1 =
    可指定任意球和袋口。打进得 1 分，同时落袋的球每颗也得 1 分。先达到目标分数者获胜。
    未打进指定球、安全球或犯规时落袋的球摆回。
    只剩一颗球时，重新摆好十四颗球，继续击球。请在球堆旁留一颗球，用来撞开球堆。
    开球须打进指定球，或使母球和另外两颗球碰库，否则扣 2 分，对手可要求重新开球。
    犯规扣 1 分。连续第三次犯规再扣 15 分，并重新开球。
    母球落袋后，对手获得线后自由球。母球须先过线，才能碰线后的球。
rules-snooker =
    红球（1 分）与彩球交替击打：黄 2、绿 3、棕 4、蓝 5、粉 6、黑 7。红球打完前彩球会摆回，之后按顺序清彩。
    瞄准的彩球即为指定的彩球。得分高者获胜；平分则重置黑球。
    犯规时对手得 4 分，若目标球或相关球的分值更高则按其分值计，并可要求你继续击球。
    对手犯规后若你被做成斯诺克，即获得自由球：可用任意球代替目标球。
    未击中目标球判无意识救球，对手可要求复位。能看到整颗目标球却三次未击中则判负。
    碰球后无需碰库。跳球犯规。贴球时必须向外击打。手中球须放在 D 区内。
rules-3-cushion =
    双方各用一颗母球：白球或黄球。
    母球击中另外两颗球，且在碰到第二颗球之前至少碰库三次，即得一分。
    同一库边可重复计数，碰到第一颗球之前的碰库也计入。
    得分后继续击球。有球飞出台面即犯规并交换球权。
    开球必须直接击中红球。
    先达到规定分数者获胜，或在最后一回合结束时领先者获胜。
rules-one-pocket =
    双方各有一个底角袋（左侧球员为金圈，右侧为蓝圈），先打进八颗球者获胜。任意球均可，无需指球定袋。
    打进自己的袋口可继续击球。打进对手的袋口算对手得分。打进其他袋口的球在本回合结束时放回。
    碰球后必须有球入袋或碰库，开球也不例外。通常轻开球，把球推向自己的袋口。
    犯规罚一球并放回台面。没有球可罚则欠一球，得分为负。连续三次犯规判负。
    只有母球落袋才给对手线后手中球，否则母球留在原处。
    多数击球是防守：把球移向自己的袋口、移开对手的袋口，并且不留机会。
rules-6-red =
    只有六颗红球的斯诺克，满分杆为 75。规则相同，只有两点例外。
    不得用自己指定的彩球给对手做斯诺克。
    连续第五次无意识救球后不再复位，对手可把母球放在任意位置。
rule-sets = 八球各规则对比
rule-set-table =
    指球定袋 | 每一杆 | 仅 8 号球 | 每一杆 | 每一杆
    开球未进且碰库不足四球 | 接受或重摆 | 开球方重开 | 重摆 | 有效
    开球进 8 号球 | 放回或重摆 | 胜；犯规则负 | 放回或重摆 | 胜；犯规则负
    开球只进一组球 | 开放球局 | 归开球方 | 开放球局 | 归开球方
    开球母球落袋 | 线后手中球 | 线后手中球 | 全台手中球 | 线后手中球
    其后母球落袋 | 全台手中球 | 全台手中球 | 全台手中球 | 线后手中球
    其他犯规 | 手中球 | 手中球 | 手中球 | 交换球权
    碰球后无球碰库 | 犯规 | 犯规 | 犯规 | 不犯规
    打 8 号球未进且母球落袋 | 犯规 | 判负 | 犯规 | 判负
    目标球飞出台面 | 犯规；不放回 | 不犯规；放回 | 犯规；不放回 | 犯规；放回

## Saved games and replays

saved-games = 对局记录
no-saved-games = 每一杆之后对局都会保存在这里，目前还没有记录。
search-games = 按玩家或玩法搜索
any-game = 所有玩法
filter-all = 全部
filter-unfinished = 未结束
filter-played = 我打的
filter-watched = 观战的
filter-rated = 积分赛
filter-tournaments = 锦标赛
games-found = { $found } 条，共 { $all } 条
reading-games = 正在读取更早的对局：还剩 { $count } 局
match-title = { $game }：{ $first } 对 { $second }，{ $score }
race-of = 先胜 { $games } 局
uneven-race = 让局赛 { $first }–{ $second }
hosts-race = 房主需赢 { $host } 局，客人需赢 { $guest } 局
game-count = { $count } 局
last-game = 最后一局：{ $result }
game-number = 第 { $number } 局
other-version = 第 { $number } 局（较早的版本）
games-and-statistics = 各局与统计
details = 详情
show-standings = 排名
still-running = 正在进行。
other-tournament-stopped = 正在进行的循环赛已暂停，可在对局记录中继续。
older-games = 更早的对局
continue = 继续对局
game-title = { $game }：{ $first } 对 { $second }
unfinished = 未结束
shot-count = { $count } 杆
just-now = 刚刚
delete = 删除…
confirm-delete = 删除
deleted = 已删除 { $name }。
game-deleted = 已删除对局。
replaced = 已替换 { $name }。
put-back = 恢复
keep = 保留
minutes-ago = { $count } 分钟前
hours-ago = { $count } 小时前
days-ago = { $count } 天前
replay = 回放
replay-game = 回放整局
replaying = 回放：{ $player }的击球
play = 播放
done = 完成
play-from-here = 从这里接着打
previous-shot = 上一杆
next-shot = 下一杆
about-shot-number = 拖动或输入杆数
saved = 已保存为 { $file }
not-opened = 无法打开。
file-not-opened = 无法打开“{ $name }”，文件保持不变。
no-file-chosen = 没有选择文件。如果没有出现对话框，请安装 xdg-desktop-portal 或 zenity。

## Practice

practice = 练习
free-table = 自由练习
layouts = 球形
your-layouts = 你的球形
open-file = 打开文件…
save-file = 保存为文件…
layout-name = 输入名字，保存当前球形的副本
about-layouts = 你打开的每个文件、链接或拟合的一杆都会加入此列表。打开一个球形后，移动球会修改它，击球则不会。
unreadable = 无法打开
shared-shot = 分享的一杆
kept-as = 原来的球形保持不变。当前球形已另存为“{ $name }”。
fitted-layout = { $file }，第 { $shot } 杆
drills = 单杆练习与演示
open = 打开…
retry = 重试
show-me = 演示
previous = ◀ 上一个
next = 下一个 ▶
stroke-is-set-up = 这一杆已为你摆好。
release = 释放
hint-release = 点击“释放”或按空格键，让球以各自的初速度出发  ·  可拖动任意球
tool-velocity = 初速度
tool-spin = 旋转
about-tool-velocity = 从球上拖出箭头，给它初速度。单击球可取消。
about-tool-spin = 从球上拖出箭头，给它朝那个方向滚动所需的旋转。单击球可取消。
lessons = 课程
stop-here = { $ball }停在这里
clear-balls = 清空目标球
posts-hit = 碰到的立柱（{ $count } 次）：{ $posts }
hint-practice-pointer = 可拖动任意球  ·  点击瞄准，拖动微调  ·  向后拉杆击球  ·  R 重试这一杆
hint-practice-keys = ← → 瞄准  ·  ↑ ↓ 力度  ·  WASD 加塞  ·  Q E 抬杆  ·  M 移动母球  ·  空格 击球  ·  R 重试
tool-play = 击球与移动
tool-ball = 加球
tool-wall = 挡板
tool-post = 立柱
tool-remove = 删除
about-tool-play = 把球拖到想要的位置，然后击球。“摆球”可以加上规则。
about-tool-ball = 点击台面添加一颗球。
about-tool-wall = 在台面上拖动来放置挡板。
about-tool-post = 点击放置立柱，拖动可调整大小。
about-tool-remove = 点击球、立柱或挡板将其删除。
verdict-done = ✔ 成功！
verdict-scratch = ✖ 母球落袋或出界。按 R 重试。
verdict-first-hit = ✖ 没有先碰到目标球。按 R 重试。
verdict-route = ✖ 路线不符合要求。按 R 重试。
verdict-pot = ✖ 目标球没有进指定的袋口。按 R 重试。
verdict-posts = ✖ 立柱的顺序不对。按 R 重试。
verdict-zone = ✖ 球没有停在圆圈内。按 R 重试。
drill-stop = 定杆
goal-stop = 打进 1 号球并让母球定在圆圈内。击打中心偏下，使母球滑动着撞上目标球。
drill-draw = 低杆
goal-draw = 打进 1 号球并把母球拉回圆圈内。击点要低，出杆要实。
drill-follow = 高杆
goal-follow = 打进 1 号球并让母球跟进到圆圈内。击打中心偏上。
drill-throw = 旋转带球
goal-throw = 2 号球挡住了切球线路。加塞正撞 1 号球，靠摩擦把它带进袋口。
drill-bank = 翻袋
goal-bank = 让 1 号球碰上库后翻进下中袋。
drill-kick = 勾球
goal-kick = 母球被挡住了。先碰库，再打进 1 号球。
drill-jump = 跳球
goal-jump = 把球杆抬到约 45°，跳过球墙并打进 1 号球。
drill-masse = 扎杆
goal-masse = 抬高球杆并加塞，让母球不碰库绕过 8 号球，打进 1 号球。
drill-cradle = 牛顿摆
goal-cradle = 正撞这一排球：只有最后一颗会离开。让它停在圆圈内。
drill-pinball = 弹珠
goal-pinball = 依次碰到 0、1、2 号立柱，中间不碰其他立柱。
lesson-collisions = 从弹性到非弹性
goal-elastic = 两颗相同的球，没有摩擦，恢复系数 e = 1。释放它们，再点“下一事件”。第一颗球停住，第二颗以同样的速度离开：动量和能量都守恒。
goal-partly-elastic = 现在 e = 0.5：分离速度是接近速度 v 的一半，两球速度为 v(1 − e)/2 = 0.25 和 v(1 + e)/2 = 0.75 m/s。动量守恒，但能量损失 37.5%。拖动“球的弹性”试试别的值。
goal-inelastic = e = 0 时两球以 0.5 m/s 一起前进。动量仍然守恒，能量损失一半，这是撞击静止的等质量球时的最大损失。“曲线”页可以看到两者随时间的变化。
lesson-masses = 质量不等
goal-heavy-on-light = 0.6 kg 的球以 v = 1 m/s 撞 0.2 kg 的球，e = 1。重球以 v(m₁ − m₂)/(m₁ + m₂) = 0.5 m/s 继续前进，轻球以 2vm₁/(m₁ + m₂) = 1.5 m/s 离开。可在“球”页修改质量。
goal-light-on-heavy = 反过来，m₁ − m₂ 为负：轻球以 0.5 m/s 弹回，重球以 0.5 m/s 离开。动量有方向，所以总和不变：−0.1 + 0.3 = 0.2。
goal-heavy-inelastic = 再次重撞轻，e = 0。两球以 vm₁/(m₁ + m₂) = 0.75 m/s 一起前进，能量损失 m₂/(m₁ + m₂) = 25%。把“球的弹性”拖到 1，损失降为 0，动量不变。
lesson-tunnelling = 穿透
goal-late-contact = 许多游戏按固定步长（粉色圆点）移动球，再检查是否重叠。这次碰撞被发现得太晚，所以分离角度是错的。缩短步长，粉色路线就会接近真实路线。
goal-tunnel = 速度为 5 m/s 时，球在 40 ms 的一步里前进 200 mm，直接穿过了另一颗球。步长超过 2R/v = 11 ms 时，能否发现碰撞全凭运气，试试看。Ghostball 不需要步长：它直接解出每次碰撞的时刻。
lesson-angles = 90° 与 30° 法则
goal-ninety = 目标球沿连心线离开，不带旋转的母球只保留垂直于连心线的速度。所以等质量的弹性球以 90° 分开。改变瞄准方向，看看面板里的角度。
goal-thirty = 滚动的母球起初也以接近 90° 分开，但旋转使它向前弯。从四分之一到四分之三厚度，它最终都偏离原方向约 30°，半颗球厚度时最大。改变瞄准方向，看看偏转角。
lesson-cushions = 库边的作用
goal-slow-rebound = 慢速滚动的球撞上库边。胶条消去了它的滚动，球先滑行，再靠台呢重新滚动，又损失一部分速度。最后只剩一半多一点，反射角比入射角大。
goal-fast-rebound = 同一线路，大力击打。球滑行着撞库，没有滚动可以损失，所以保留的速度更多。反射角比入射角小：大力翻袋会偏短。把“库边阻滞”调到 0，看看其中有多少来自胶条的凹陷。
goal-running-side = 仍是慢速的一杆，加顺塞。旋转咬住库边，推动球沿库前进，反射角更大，速度保留更多，代价是消耗一部分旋转。移动击球点，观察角度的变化。
goal-check-side = 大力击打，加反塞。旋转与球沿库前进的方向相抵，反射角小得多，速度也更慢，旋转大半消失。调低库边摩擦，加塞的作用就会减弱。
rebound-ours = 本引擎
rebound-filmed = 录像
rebound-speed-in = 入射速度
rebound-angle-in = 入射角
rebound-angle-out = 反射角
rebound-kept = 保留速度
rebound-side = 侧旋 rad/s
about-rebound = 角度从垂直于库边算起。这里是球的速度，力度则是球杆的速度。“录像”始终是“演示”的那一杆：OpenBilliards 在 Diamond 球台上四杆的平均值，Diamond 预设即按此拟合。
no-rebound = 让母球直接撞库，前后都要留出一段距离。
lesson-rays = 把弹珠看作光线
goal-grown-circle = 球心与立柱中心相距 R + r 时两者接触。所以把球缩成一个点，把立柱的半径加上 R，得到蓝色圆。这个点就像光线，被蓝色圆像镜子一样反射。
goal-ray = 立柱很多时，让光线与每个扩大的圆求交，取最近的一个，反射，再重复。每次反弹都会放大误差：用方向键把瞄准转 0.1°，看看后面的碰撞如何变化。

## Lab: studying a shot

tab-constants = 参数
tab-dimensions = 我的球台
tab-balls = 球
tab-contacts = 碰撞
tab-plots = 曲线
tab-time-step = 步长
tab-presets = 预设
aimed-shot = 正在瞄准的一杆
last-shot = 上一杆
no-shot-yet = 瞄准或打出一杆后，可在这里分析。
plot-momentum-x = 动量（x 方向）
plot-momentum-y = 动量（y 方向）
plot-total = 总和
plot-left-out = （另有 { $count } 颗较慢的球未画出）
plot-time = 时间（s）
plot-larger = 放大面板
plot-smaller = 缩小面板
zoom-in = 拉近
zoom-out = 拉远
zoom-fit = 完整显示
export = 保存这一杆
export-paths = 轨迹 CSV…
export-contacts = 碰撞 CSV…
export-diagram = 示意图 SVG…
previous-event = ◀ 上一事件
next-event = 下一事件 ▶
no-contacts = 这一杆没有发生碰撞。
draw-arrows = 箭头
about-arrows = 白色是速度。蓝色是旋转对应的滚动速度，圆弧表示侧旋。碰撞时较淡的箭头是碰撞前的速度。
draw-numbers = 编号
draw-circles = 扩大的圆
about-circles = 运动球前方的一切都按它的半径扩大。球心在这些线上转向。
line-of-centres = 连心线
impact-axes = x 向右，y 向上
impact-before = 碰撞前
impact-after = 碰撞后
impact-momentum = Σp，kg·m/s
about-impact-momentum = 各球动量之和，分 x、y 方向。库边或立柱会带走一部分。
impact-energy = 能量，J
about-impact-energy = 各球动能之和，包括转动动能。
impact-masses = 质量：{ $masses } kg。
impact-lost = 能量损失 { $percent }%。
impact-lost-rubbing = 碰撞和摩擦消耗了 { $percent }% 的能量。
impact-spin = 其中转动部分
impact-shared = 共有 { $count } 颗球参与这次碰撞：这里列出四颗，总量按全部计算。
impact-parting = 分离角 { $degrees }°。
impact-turn = 撞击的球开始滚动时已偏转 { $degrees }°。
contact-rolling = { $ball }开始滚动
contact-stop = { $ball }停下
about-time-step = Ghostball 直接解出每次碰撞的时刻。这里按许多游戏的做法重演同一杆：每颗球先移动固定的一步，再检查重叠。对局不使用这种方法。
time-step = 步长 Δt
key-stepped = 粉色：固定步长的路线，每步一个圆点。
stepped-faults = 发现过晚的碰撞：{ $late } 次。漏掉：{ $tunnelled } 次。
stepped-error = 球的终点与真实位置最多相差 { $millimetres } mm。
stepped-cut-short = 球还在运动时就停止了计算。
fault-late = 过晚，已重叠 { $millimetres } mm
fault-tunnelled = 穿透
plot-speed = 速度
plot-spin = 转速
plot-energy = 能量
contacts = 事件：点击可跳到那一刻
contact-ball = { $ball }撞到{ $other }
contact-wall = { $ball }碰库
contact-jaw = { $ball }碰到袋角
contact-post = { $ball }碰到 { $post } 号立柱
contact-pocket = { $ball }落袋
contact-landing = { $ball }落回台面
contact-double-hit = 球杆连击{ $ball }
contact-off-table = { $ball }飞出台面
preset-realistic = 标准
preset-tournament = 比赛台呢
preset-diamond = Diamond Pro-Am（按录像）
preset-bar = 酒吧慢台
preset-dirty = 脏球
preset-ideal = 教科书理想模型
preset-ice = 冰面
your-presets = 我的预设
preset-name = 为当前设置命名
name-too-long = 这个名字太长，不能用作文件名。
name-taken = 这个名字已被使用。
save-as-preset = 存为预设
in-use = 使用中
preset-added = 已存入你的预设，名为“{ $name }”。
in-force = 使用中
use-standard-table = 使用标准球台
changed-table = 球台或球已在实验室中修改（{ $size }）
changed-constants = 常数已在实验室中修改
same-constants = 参数相同
rename = 重命名…
confirm-rename = 确定
cancel = 取消
by-stopwatch = 用秒表
by-video = 用视频
open-tracks = 打开轨迹…
about-tracks = 从上方拍摄球台，用视频工具跟踪各球，然后在这里打开 CSV 文件或把它拖进窗口。各列为 t、x、y，单位是秒和米，原点在台角；有多杆或多颗球时再加 shot 和 ball 两列。
filmed-table = 拍摄的球台：
strokes-only = 保持参数不变
fit = 拟合
undecided = 无法确定，保持不变
about-fitted-shots = 点击一杆即可查看。宽带是测量的轨迹，未参与拟合的部分较淡；细线是模拟的轨迹。
fitted-shot = 第 { $name } 杆：{ $result }
fitted-error = 偏差 { $millimetres } mm
no-shot-fits = 没有可以拟合的击球。第一杆：{ $reason }。
omission-nothing-moves = 没有球移动
omission-too-few = 采样点太少
omission-no-cue-ball = 没有名为“cue”的球，也没有最先移动的球
omission-moves-first = “{ $ball }”比母球先动
omission-no-room = “{ $ball }”的起点在库边、袋口或另一颗球里
omission-other-table = 轨迹来自另一种球台：球在此球台没有库边的位置反弹
save-preset = 保存
replace = 替换
match-roll = 在真实球台上滚出一颗球，让它在碰库之前停下。
match-roll-distance = 滚动距离
match-roll-time = 滚动时间
match-cushion = 再滚出一颗球，让它垂直撞库。
match-approach-distance = 到库边的距离
match-approach-time = 到库边的时间
match-rebound-distance = 反弹的距离
match-result = 滚动摩擦 { $friction }，库边弹性 { $bounce }
match-apply = 应用
misfit-roll = 没有台呢能让球停得这么快，请检查前两项。
misfit-approach = 在这样的台呢上，这么慢的球到不了库边。
misfit-rebound = 在这个速度下没有库边能给出这样的反弹，请检查后三项。

## Coach

coach = 教练
advice = 建议
search = 搜索
statistics = 统计
searching = 正在搜索…
no-search = 下一杆的搜索会显示在这里。
ai-tried = { $player }为这一杆试打了 { $count } 次。
ai-tried-again = { $player }刚才试打了 { $count } 次；对局当时的搜索与此不同。
coach-tried = 教练按你的水平的出杆误差试打了 { $count } 次。
map-all-round = 所有方向（用选中的旋转）
map-close-up = 局部放大
map-note = 越亮表示完美出杆后的胜率越高。点是试打，圈是候选。指向任意位置即可查看。
map-note-own = 越亮表示完美出杆后的胜率越高。圈是下面的候选，十字是你的瞄准。点击可摆好这一杆。
map-reading = { $angle }°、力度 { $power }，毫无误差时胜率为 { $chance }。
chosen-shot = 选中的一杆
stroke-is = { $angle }° · 力度 { $power } · { $spin }
stroke-raised = {" "}· 抬杆 { $degrees }°
first-by-chance = 选中：算上失误，留下的机会最好。
first-by-pot = 选中：最可能成功。这个级别不考虑下一杆。
first-to-taste = 选中：符合其倾向的打法中最好的。
first-greedy = 选中：无误差试打一次的结果最好。
shortfall-close = 略低，但相差无几。
shortfall-less-likely = 排名较低：成功率不够。
shortfall-leaves-less = 排名较低：留下的局面较差。
shortfall-costlier-miss = 排名较低：失误的代价更大。
shortfall-less-plain = 排名较低：需要更多旋转、力度或走位距离。
shortfall-gives-up-the-table = 排名较低：会交出球权。
shortfall-riskier = 排名较低：一旦失误，留给对手的机会比防守多。
plan-order = 第 { $number } 杆
plan-key-ball = { $order } · 关键球
plan-opens = { $number ->
        [1] 这一杆撞开
       *[other] { $order }撞开
    }
plan-answer = 对手的最佳应对：{ $shot }
heat-fair = 好位置
heat-best = 最佳位置
as-planned = 计划
as-played = 实际：偏 { $degrees }°
this-game = 本局
all-games = 所有对局
adds-up = 在多局比赛或连续对局中，结果会在这里累计。
true-share = 按这些对局推算，{ $player }的长期胜率在 { $low } 至 { $high } 之间（95% 区间）。
stat-wins = 胜局
stat-runs = 开球清台
hint = 提示
hint-is = 提示：{ $intent }
coach-thinking = 教练正在思考…
coach-note = 借助教练完成的击球会在记录中标出。
view-director = 视角：导播
director = 导播
show-thinking = 显示 AI 的思路
show-forecast = 我这一杆的成功率和母球落点
show-heat-map = 自由球的理想位置
show-win-chance = 胜率
your-level = 你的水平
forecast = 这一杆：得手 { $chance }，犯规 { $foul }
chance-to-win = 胜率 { $chance }
graph-title = { $player }的胜率
stat-shots = 击球数
stat-pots = 进球成功
about-stat-pots = 在尝试的进球中。开球和运气球不计。
stat-fouls = 犯规
stat-best-run = 单杆最高
stat-average = 每次上手得分
stat-in-a-row = 最长连续进球
out-of-position = 走位不理想
gist-break = 开球
gist-safety = 防守 · { $chance } 合法
gist-escape = 解球
gist-point = { $cushions } 库
into = { $pocket }
route-direct = 把{ $ball }打进{ $pocket }
route-bank = 把{ $ball }翻进{ $pocket }
route-kick = 先碰库再把{ $ball }打进{ $pocket }
route-combination = 传球把{ $ball }打进{ $pocket }
route-carom = 借球把{ $ball }打进{ $pocket }
position-draw = ，低杆走位叫{ $ball }
position-follow = ，高杆走位叫{ $ball }
position-plain = ，走位叫{ $ball }
intent-pot = { $pot }{ $position }：成功率 { $chance }
intent-break = 开球
intent-lag = 比球
intent-hide = 防守，藏到{ $ball }后面
intent-safety = 防守
intent-escape = 解球：不犯规的概率为 { $chance }
intent-push-out = 选择推杆
intent-point = 走 { $cushions } 库得分：成功率 { $chance }
review = 复盘
review-game = 复盘本局
review-newer = 加入新的击球
reviewing = 正在评估每一杆…
finding-puzzles = 正在把你的失误做成题目…
no-puzzles-wait = 本局没有待解的题目
review-note = 点击一杆查看。评级看的是这一杆丢掉了多少胜率，所以难球没进也可能算好球。
review-stars = ★ 表示转折点。
review-detail = { $player }的胜率：{ $before } → { $after }。
review-row = { $number }. { $player }{ $shot }：{ $verdict }
shot-foul = 犯规
shot-other = 没有进球
shot-break = 开球
shot-safety = 打安全球
shot-push-out = 推杆
shot-potted = 打进{ $ball }
shot-fluked = 碰运气打进{ $ball }
shot-uncounted = 打进{ $ball }，但不计
shot-missed = 未打进{ $ball }
this-try = 本次重试：{ $verdict }，胜率 { $before } → { $after }
try-again = 再试一次
try-yourself = 自己试试
trying-again = 重试中，不保存
stop-trying = 返回对局
show-better = 看看更好的打法
close = 关闭
grade-best = 最佳
grade-good = 不错
grade-inaccuracy = 欠佳
grade-mistake = 失误
grade-blunder = 严重失误
cause-choice = 选择不当
cause-stroke = 瞄准或出杆不准
cause-luck = 运气不好
fault-thick = { $ball }打厚了。
fault-thin = { $ball }打薄了。
fault-left = 打{ $ball }时瞄得偏左。
fault-right = 打{ $ball }时瞄得偏右。
fault-soft = 力度太小，{ $ball }没能进袋。
fault-key-ball = { $ball }打早了：它是关键球。
fault-wrong-side = 走到了{ $ball }的反角。
fault-overran = 母球多走了 { $length }。
fault-short = 母球少走了 { $length }。
fault-snookered = 母球被挡住了。
fault-far = 母球停在离{ $ball } { $length } 处。
fault-no-pot = 走位后没有可进的球。
fault-left-on = 给对手留下了容易进的{ $ball }。

## Rated games

ladder-and-puzzles = 天梯与解题
about-ladder = 积分对局，每日一题
page-ladder = 天梯
page-puzzles = 解题
page-form = 你的数据
your-rating = 你的{ $game }积分
provisional = 暂定：起初变化较大
settled = 已稳定
computer-rated = 电脑，积分 { $rating }
beaten = ✔ 已战胜
up-next = 下一个
play-against = 挑战{ $opponent }
continue-against = 继续对阵{ $opponent }
finish-first = 这一局结束后才能开始新局。可以在球台边认输，计为一负。
rated-terms = 获胜加 { $win } 分，失利减 { $loss } 分。标准物理，不能撤销，没有教练，最多使用短辅助线。开球后离开，对局会保留。
rated-points = 先得 { $points } 分者胜。
rated-game = { $game }积分赛
kept-until-ended = 积分对局在结束前会一直保留。
not-in-rated = 积分对局中不能使用撤销、教练或实验室。
not-in-knockout = 淘汰赛对局中不能使用撤销、教练或实验室。
give-up = 认输
about-giving-up = 认输计为一负，积分减少 { $points }。想休息的话直接离开即可，对局会保留。
give-up-for-good = 确认认输
play-on = 继续打
gave-up = { $player }认输
rating-change = 你的积分：{ $change }
next-rung = 天梯的下一位：{ $opponent }，积分 { $rating }
next-same = { $opponent }等你再战
next-mirror = 下一局势均力敌：{ $opponent }，积分 { $rating }
counted-already = 这一局此前已经结束过，以先前的结果为准
from-rating = 按积分：{ $level }
profile-damaged = 你的档案有一份已损坏，已根据另一份和保存的对局重建。
profile-lost = 你的档案已损坏，且没有完好的副本。仍在已存对局中的计分对局已重新计入。其他成绩和谜题只能在“设置”中从备份恢复。
set-aside = 损坏的文件现为 { $file }。{ $problem }
profile-not-saved = 暂时无法保存你的档案。成绩仍保留在此，稍后会再次尝试保存。
profile-saved = 你的档案现已保存。

## The ladder

rung-rusty = 铁锈
rung-tin-can = 铁皮罐
rung-cog = 齿轮
rung-sprocket = 链轮
rung-piston = 活塞
rung-padlock = 挂锁
rung-dynamo = 发电机
rung-ricochet = 跳弹
rung-laser = 激光
rung-quartz = 石英
rung-firewall = 防火墙
rung-mainframe = 主机
rung-mirror = 镜子
manner-rusty = 手臂吱吱作响。只会大力击球，球去哪里全凭运气。
manner-tin-can = 只打显而易见的球，用力过猛，总差一点。
manner-cog = 学会了轻打，但瞄准仍不稳。
manner-sprocket = 简单的球能进，下一杆听天由命。
manner-piston = 准度不错，但从不考虑母球停在哪里。
manner-padlock = 没把握就不进攻，尽量不给你留球。
manner-dynamo = 会走位，没有进球机会时就防守。
manner-ricochet = 有库边可用，何必直接进袋？
manner-laser = 见球就攻，几乎不失误。
manner-quartz = 各方面都很稳，一次机会可能就够了。
manner-firewall = 只打十拿九稳的球，否则就把母球藏起来。
manner-mainframe = 比赛级的准度，各种打法无一不精。
manner-mirror = 每局开始前把实力调到你的积分，胜负各半。
speciality-all-rounder = 全面型
speciality-potter = 进攻型
speciality-safety-player = 防守型
speciality-banker = 翻袋型
speciality-mirror = 与你相当
ladder-figures = 它在{ $game }对局中的数据：

## A player's figures

axis-games = 积分对局数
won-lost = { $won } 胜，{ $lost } 负{ $drawn ->
        [0] {""}
       *[other] ，{ $drawn } 平
    }
nearest-level = 教练会按最接近的级别给出建议：{ $level }。
no-form = 打完第一局后，这里会显示你的进球、走位和防守情况，以及该练什么。
form-over = 最近 { $games } 局对局（含积分与休闲）：
to-practise = 该练：{ $what }
went-wrong = 这一项失误最多：{ $count } 次。
figure-pots = 进球率
figure-short-pots = 近台
figure-medium-pots = 中台
figure-long-pots = 长台
figure-straight-pots = 直球
figure-angled-pots = 角度球
figure-thin-pots = 薄球
figure-points = 得分率
figure-position = 走位
figure-safeties = 未进攻时防守成功
figure-fouls = 犯规
figure-banks = 翻袋
figure-caution = 防守频率
figure-is-pots = 占尝试进球的比例，不计开球和运气球。
figure-is-short-pots = 两球的总行程不到半个球台。
figure-is-medium-pots = 两球的总行程为球台的一半到五分之四。
figure-is-long-pots = 两球的总行程超过球台的五分之四。
figure-is-straight-pots = 切角小于 15°。
figure-is-angled-pots = 切角为 15° 到 40°。
figure-is-thin-pots = 切角大于 40°。
figure-is-points = 占全部击球的比例。
figure-is-position = 进球后留下好球，或下一杆随即打进的比例。
figure-is-safeties = 不以进球为目的的击球中，没给对手留下好球的比例。
figure-is-fouls = 占全部击球的比例。
figure-is-banks = 进球中经库边反弹入袋的比例。
figure-is-caution = 全部击球中，不以进球为目的的比例。
advice-short-pots = 拖动微调瞄准，让目标球的线指向袋口正中。
advice-medium-pots = 瞄准袋口正中，力度够用即可。
advice-long-pots = 不要加塞，并通过走位让下一杆变成近台。
advice-straight-pots = 试试练习里的定杆，杆头保持在中线上。
advice-angled-pots = 假想球要与目标球和袋口成一线。练习里的偏移一项会演示这条线为何会偏。
advice-thin-pots = 薄球需要更大的力度。先找更厚的球，或者防守。
advice-points = 复盘一局，看看教练会走哪条线路。
advice-position = 击球前先想好下一颗球。定杆、低杆和高杆练习会教你如何走到位。
advice-safeties = 轻打，让母球与对方的球之间隔着一颗球。“不留机会”一类的题目专练这个。
advice-fouls = 留意母球的线路，并先碰到合法目标球。目标球被挡住时，解球练习会有帮助。

## Puzzles

opponent = 对手
for-your-rating = 适合你的积分
todays-puzzle = 今日一题
your-mistakes = 你的失误
solve-next = 下一题
solve-today = 解今日一题
solve-again = 再解一次
solve-mistake = 改正一个
solved-of = 已解 { $solved } / { $all } 题
one-a-day = 每天更换
solved-today = ✔ 已解，明天有新题
tried-today = 已尝试，尚未解出
mistakes-left = { $count ->
        [0] 暂时没有。复盘你打过的对局，其中有稳妥解法的失误就会变成这里的题目。
       *[other] 还有 { $count } 个待改正
    }
game-rated = { $game }，难度 { $rating }
your-puzzle-rating = 你的解题积分
leave-puzzle = 放弃这道题
back-to-puzzle = 回到题目
puzzle-under-way = 你有一道计分题解到一半。未解出就离开，解题积分将减少 { $points }。
axis-puzzles = 计分题数
challenge-line = { $name }：{ $task }
challenge-point = 找到得分线路
task-point = 这一杆要得分
challenge-run = { $shots ->
        [1] 找到进球
       *[other] 连进 { $shots } 杆
    }
task-run = { $shots ->
        [1] 打进一颗合法目标球
       *[other] 每一杆都要进球
    }
challenge-get-on = 走位到{ $ball }
task-get-on = 先进一球，再进{ $ball }
challenge-escape = 解球
task-escape = 碰到合法目标球且不犯规
challenge-leave-nothing = 不留机会
task-leave-nothing = 防守，不留直接进球的线路
shot-of = 第 { $shot } 杆，共 { $shots } 杆
from-own-game = 来自你的对局
solved = ✔ 解出来了！
solved-with-help = 完成了，不过是在看过解法之后
not-solved = 未解出：{ $why }
lapse-foul = 犯规了
lapse-lost = 这一杆输掉了比赛
lapse-push-out = 推杆不算
lapse-no-score = 这一杆没有得分
lapse-no-pot = 没有打进有效的球
lapse-not-potted = 第二颗必须是{ $ball }
lapse-kept-table = 目标是防守，而不是进球
lapse-left-pot = 对手可以打进{ $ball }
puzzle-rating-change = 你的解题积分：{ $change }。本题难度 { $rating }。
first-try-only = 每道题只有第一次尝试计分。
rated-puzzle = { $game }：首次尝试 +{ $win } 或 −{ $loss } 分
rated-under-way = 计分中
tried-before = 已尝试过，不计分
first-try-counted = 这次尝试不计分。首次尝试：{ $change }
first-try-was = 首次尝试：{ $change }
mistake-mended = 你对局中的这个失误已改正。
mistake-mended-before = 你此前已经解出过，这次尝试不影响记录。
mistake-returns = 这道题来自你的对局，在你独立解出之前还会再出现。
solution-set-up = 解法已摆好，看过之后击球即可。
solving-again = 正在按当前物理重新求解…
no-solution-now = 这道题是用旧版物理生成的，现在没有找到解法。
was-solution = 这就是解法
show-solution = 看解法
solution = 解法
restart = 重来
fail-for-good = 接受扣分
about-failing = 这样做本题计为失败，解题积分减少 { $points }。
next-tool = 下一题
next-puzzle = 下一题
not-in-puzzle = 解题时不能使用教练或实验室。点“解法”可以看答案。
solve-mistakes = 把 { $count } 个失误当作题目来解
about-mistakes = 它们会留在“天梯与解题”里，直到你解出为止。
mistakes-without-puzzle = 你有 { $count } 个失误没有变成题目：那里没有足够稳妥、可作答案的打法。

## Tips

tip-ball-in-hand-pointer = 自由球：拖动母球来摆放
tip-ball-in-hand-keys = 自由球：按 M，再用方向键移动
tip-ball-in-hand-pad = 自由球：按 RB，再用左摇杆移动
tip-aim-pointer = 点击想瞄准的位置
tip-aim-keys = 用 ← 和 → 瞄准
tip-aim-pad = 用左摇杆瞄准
tip-power-pointer = 向后拉杆再松手：拉得越远力度越大
tip-power-keys = 用 ↑ 和 ↓ 调力度，按空格击球
tip-power-pad = 用扳机键调力度，按 A 击球
tip-real-pointer = 向后拉杆，再向前推出
tip-real-pad = 左摇杆后拉，再向前推
tip-spin-pointer = 点击右上角的球来加塞：低杆回缩，高杆跟进
tip-spin-keys = 用 W A S D 加塞：低杆回缩，高杆跟进
tip-spin-pad = 用右摇杆加塞：低杆回缩，高杆跟进
tip-ball-in-hand-touch = 自由球：拖动母球来摆放
tip-aim-touch = 点按想要瞄准的位置
tip-power-touch = 在右侧设好力度再按击球，或向后拉杆再松手
tip-real-touch = 向后拉杆，再向前推出
tip-spin-touch = 点按右上角的球来加塞：低杆回缩，高杆跟进

## Playing over a network

play-a-friend = 与好友对战
about-play-a-friend = 发送链接，随处开局
seat-remote = 好友
invite-a-friend = 邀请好友
to-lobby = 大厅…
lobby = 大厅
new-table = 新开一桌
paste-invite = 在此粘贴好友的链接
your-tables = 你的球桌
all-your-tables = 你的全部球桌
open-tables = 等待对手
in-progress = 可观看的对局
none-now = 暂时没有
server = 服务器
not-a-server = 这不是服务器地址。地址形如 https://pool.example.org
shot-clock = 出杆计时
no-clock = 不计时
seconds = { $count } 秒
hours = { $count } 小时
clock-of = 每杆 { $seconds } 秒
about-no-clock = 可随时离开再回来。每一杆最多可等三天。
about-clock = 在桌边超时即犯规。若你已离开，两分钟后对手可判你负。
most-guide = 瞄准辅助上限
both-errors = 双方的出杆误差
list-in-lobby = 允许任何人从大厅加入或观看
hosts-physics = 房主自定的物理参数
term = { $what }：{ $is }
connecting = 正在连接…
connecting-to = 正在连接 { $server }
reconnecting = 连接已断开，正在重试…
not-connected = 服务器尚未回应，请稍后再试。
no-server = 该地址没有服务器回应。请检查地址，或用“ghostball serve”启动一个。
no-server-page = 服务器没有回应。你可能已离线，或本站不提供联机对局。
server-version = 该服务器运行的是另一版本的 Ghostball。请在浏览器中打开链接。
server-version-page = 服务器已更新。请刷新页面后继续。
server-refused = 服务器不允许这样做。
too-many-tables = 你今天开的球桌太多了。
shot-too-long = 这一杆运算时间过长，请轻一些。
send-this-link = 把这个链接发给一位好友
copy-link = 复制链接
room-link-copied = 链接已复制，请粘贴到消息中。
only-this-machine = 服务器在你自己的电脑上，因此链接只能在本机使用。
about-waiting = 对方入座后对局即开始。你可以先离开，菜单中会列出这张球桌。
close-table = 关闭球桌
invites-you = { $player }邀请你对战
take-the-seat = 入座
seat-taken = 座位已有人，你正在观战。
not-begun = { $player }正在等待对手
no-such-table = 没有这张球桌，它可能已过期。
table-gone = 这张球桌已关闭
waiting-for-friend = 等待好友加入
waiting-for = 轮到{ $player }
your-turn-timed = 轮到你，正在计时
left-the-clock = 你离开的球桌有击球时限。请从菜单返回，否则好友很快可以判你负。
about-listed = 这张球桌也在大厅中，任何人都可以入座或观战。
your-turn = 轮到你了
over-and-saved = { $result }，见对局记录
you-won = 你赢了
you-lost = 你输了
away = 离开
claim-in = { $player }已离开。{ $time } 后你可判其负
may-claim = { $player }未按时击球，你可判其负
claim = 判胜
claim-the-win = 判定我胜
out-of-time = { $player }超时。
stayed-away = { $player }久未回来，判负。
not-online = 联机对局不能撤销，结束前也不能使用教练或实验室。
about-conceding = 认输即输掉本局。想休息的话直接离开即可，菜单中会列出这张球桌。
watchers-link = 观战链接
about-watchers-link = 复制一个任何人都可用来观战的链接
say = 发言
phrase-good-luck = 祝好运！
phrase-good-shot = 好球！
phrase-unlucky = 可惜了
phrase-thanks = 谢谢
phrase-back-soon = 马上回来
phrase-good-game = 打得好
rematch-asked = 已请求再战
accept-rematch = 接受再战

## Training

set-up = 摆球
set-up-a-position = 摆一个球形
about-set-up = 请教教练、打完这一局或反复练习
drills-and-exam = 练习与考核
about-drills-and-exam = 计分课程、幽灵赛与蛇彩
about-arranging = 从托盘拖球上台，或先点球再点台面。把球拖出球桌即可移除。
from-photo = 用照片摆球…
snap-to-grid = 对齐星位网格
rules-of = 玩法
no-rules = 无规则
rules-wait = { $game }：台面上只有该玩法的球，且有主球和可击打的球时，规则才生效。
not-a-position = { $game }需要主球和一颗可击打的球，且台面上不能有其他玩法的球、挡板或立柱。
on-a-colour = 已进红球，该打彩球
table-is-open = 开放球局
you-have = 你打{ $group }
you-shoot = 你击球
they-shoot = 对手击球
with-ball-in-hand = 自由球
ask-the-coach = 请教教练
play-it-out = 打完这一局，对手
a-friend-here = 身边的好友
practise-it = 或按以下目标练习
aim-to-pot = 进球
aim-to-run-out = 清台
aim-to-safety = 防守
aim-to-hit = 解球
with-zone = 指定主球停留区域
about-zone = 点击台面放置区域，或从中心向外拖动。
with-levels = 从这里开始逐级加难
about-levels = 这是最简单的一级。现在把球移到最难的位置。
drill-name = 练习名称
own-position = 我的球形
practise-ten-times = 练习十次
about-practising = 它和成绩会保存在“练习与考核”中。
pointer-does = 点击球桌的作用
from-a-game = 对局中的球形
to-practice = 转到练习台
about-to-practice = 把这个球形复制到练习台。对局仍保存在已存对局中。
photo = 照片
about-corners = 拖动四个圆环，让金线贴合库边顶部的前沿、小圆圈对准星位。捏合或滚动可缩放。
about-tapping = 在下方选球，再点它在照片中的球心。拖动标记可修正，拖出球桌可移除。
turn-the-table = 横竖互换
swap-ends = 两端对调
now-the-balls = 下一步：标球
head-end = 开球端
for-real-table = 实战球桌建议
coach-is-thinking = 教练正在思考…
about-real-table = 按你的水平和球桌给出，并考虑了台呢与库边的少许偏差。
place-as-shown = 把主球放在图示位置。
hit-full = 正面击打{ $ball }。
hit-left = 击打{ $ball }左侧，厚度 { $part }。
hit-right = 击打{ $ball }右侧，厚度 { $part }。
tip-at = 击点：{ $hour } 点钟方向，偏离中心 { $tips } 个皮头。
tip-at-centre = 击点：中杆。
cue-raised = 抬杆 { $degrees }°。
speed-in-lengths = 力度：{ $lengths } 个台长。比球的力度为 2。
sight-diamond = 球杆指向{ $rail }第 { $diamond } 颗星。
diamond-number = 第 { $diamond } 颗星
rail-head = 开球端短库（从右侧数）
rail-foot = 置球端短库（从右侧数）
rail-left = 开球者左侧的长库（从开球端数）
rail-right = 开球者右侧的长库（从开球端数）
picture-position = 球形图
picture-shot = 击球图
picture-clip = 动图
about-picture-position = 把当前球形存为 PNG。
about-picture-shot = 把提示、回放或上一杆存为 PNG。
about-picture-clip = 把提示、回放或上一杆存为 GIF。
making-clip = 正在生成动图…
lesson-diamonds = 颗星公式
goal-mirror = 镜像法。从开球端数星。瞄向对面长库（金色）上的中点：它位于球杆经过近侧长库的位置与你想回到的位置（蓝色）之间。让球滚动，不加塞。
goal-plus-two = 两库法。取球杆经过近侧长库处的数（蓝色），加上短库上的瞄点数（金色：袋角为 1，每颗星加 2），球会回到两数之和的位置。加一点左塞。
goal-corner-five = 五分角公式。取球杆经过身后库边处的数（白色，袋角为 5），减去对面长库上的瞄点数（金色），球会到达第三库上的差值处（蓝色）。加右塞。
not-this-system = 当前瞄向不适用此公式：“演示”会摆好一杆。
sum-mirror = 公式（虚线）：从 { $origin } 瞄 { $aim }，到 { $arrival }。
sum-plus-two = 公式（虚线）：{ $origin } + 瞄点 { $aim } = { $arrival }。
sum-corner-five = 公式（虚线）：{ $origin } − 瞄点 { $aim } = { $arrival }。
system-actual = 在这张球桌上实际到达 { $actual }（白线）。
system-not-reached = 这一杆没有经过这些库到达（白线）。
system-corrected = 要到 { $arrival }，请瞄 { $aim }。
not-in-drill = 练习中没有教练和实验室。“演示”会摆好一杆。
no-demonstration = 没有找到能完成的击球。
drill-is-shown = 已摆好这一杆：按“击球”观看。这次不计分。
drill-was-shown = 刚才不计分。现在轮到你。
drill-made = 成功
drill-missed = 失败：{ $why }
drill-score = { $drill }：{ $points } 分（满分 { $top }）
drill-score-is-level = 得分为最终级别，第 7 级每成功一次再加 1 分
drill-level = 第 { $level } 级（共 7 级）
drill-count = { $tries } 次成功 { $made } 次
drill-again = 再练一组
next-try = 下一次
all-drills = 全部练习
cue-ball-here = 主球停在这里
lapse-route = 没有按要求碰库
lapse-pocket = 不是圈出的袋口
lapse-zone = 主球停在了圈外
task-pot = 打进一颗有效球。
task-pocket = 把 1 号球打进圈出的袋口。
task-bank = 把 1 号球翻进圈出的袋口。
task-run-out = 一杆清台，不能失误。
task-safety = 防守：不留直接进球的机会。
task-hit = 合法击中目标球。
task-break = 开球后拿自由球清台。任何失误都算幽灵赢一局。
task-line-up = 红球彩球交替进袋，尽量连续得分。
task-cushions = 击中前先碰 { $count } 库。
task-zone = 让主球停在圈内。
scoring-levels = 共十次，从第 4 级开始：成功升一级，失败降一级。得分为第十次之后的级别，第 7 级每成功一次再加一分。
scoring-count = 共十次，每成功一次得一分。
scoring-points = 一次上手，自由球开始。得分即单杆分数。
go-on-from = 继续（已完成 { $done }/10）
drill-under-way = { $drill }：已完成 { $done }/10
open-drill = 打开“{ $drill }”
weakest-drill = 你上次得 { $points } 分（满分 10）。
print-diagram = 可打印的图
about-print-diagram = 保存一张可用任何浏览器打印的图。
exam = 考核
about-exam = 八项练习，总分 100。可以随时停下，以后继续。
exam-part = 考核 { $part }/{ $parts }：{ $drill }
exam-go-on = 继续第 { $part } 项（共 { $parts } 项）
exam-afresh = 重新开始
exam-score = 考核：{ $points } 分（满分 100）
scores-so-far = 共 { $count } 次成绩，最高 { $best } 分（满分 { $top }）。
real-score = 实战球桌上的成绩
fewer-points = 减分
more-points = 加分
day-before = 前一天
day-after = 后一天
today = 今天
enter-score = 添加
take-back-score = 撤回
played-here = 游戏中
played-for-real = 实战球桌
skill-stop = 定杆
skill-potting = 进球
skill-follow = 高杆
skill-draw = 低杆
skill-stun = 斯登
skill-position = 走位
skill-safety = 防守
skill-kicks = 解球
skill-banks = 翻袋
skill-runs = 连续进球
skill-own = 我的练习
how-stop = 击打中心偏下，让主球碰球时处于滑动状态。
how-potting = 瞄准主球碰球瞬间应在的位置。
how-follow = 击打中心偏上。力度决定跟进的距离。
how-draw = 击打中心下方，距离越远越要加力。
how-stun = 滑动的主球会沿与目标球成直角的方向离开。
how-position = 先找出自然滚动的线路，再尽量少改动它。
how-safety = 控制好其中一颗球，用距离或障碍球隔开两球。
how-kicks = 让主球滚动，瞄向目标球在库外的镜像。
how-banks = 瞄向袋口的镜像。力度越大，反弹角越小。
how-runs = 从最后一颗球倒着规划。
how-own = {""}
course-stop-shot = 定杆
course-side-stop = 中袋定杆
course-long-stop = 长距离定杆
course-straight-pots = 直球
course-cut-shots = 角度球
course-side-pockets = 中袋球
course-rail-shots = 贴库球
course-thin-cuts = 薄球
course-long-pots = 长台球
course-follow-shot = 高杆跟进
course-follow-through-a-cut = 带角度跟进
course-follow-off-the-rail = 高杆吃库
course-draw-shot = 低杆拉回
course-long-draw = 长距离拉杆
course-draw-out-of-a-cut = 带角度拉杆
course-stun-across = 斯登横移
course-stun-off-the-rail = 斯登吃库
course-stun-run-through = 斯登微跟
course-back-to-the-middle = 回到台心
course-up-the-table = 长距离走位
course-stay-close = 小范围走位
course-across-and-back = 横台走位
course-hide-behind = 藏到球后
course-send-it-away = 送远目标球
course-thin-and-away = 薄碰远离
course-one-rail-kick = 一库解球
course-two-rail-kick = 两库解球
course-kick-and-pot = 勾球进袋
course-cross-side = 翻中袋
course-cross-corner = 翻底袋
course-long-bank = 长台翻袋
course-two-balls = 两球连进
course-short-runs = 短程连进
course-running-racks = 整局清台
course-ghost = 幽灵赛
course-line-up = 斯诺克蛇彩
about-diamonds = 移动主球并瞄准，算式会随之变化。
chance-at-level = 以你的水平，成功率为 { $chance }。
legal-at-level = 以你的水平，不犯规的概率为 { $chance }。
task-carom = 得一分。
task-group = 打进一颗{ $group }。
