photo = 照片
pasted = 粘贴的图片
reading = 正在识别…
straightened = 图片中的盘面（已校正）
whole = 整张图片
correct = 没错
next-doubt = 下一个
make-mine = 改为我填的
make-given = 改为已知数
has-entries = 你自己填的数字应该都显示为彩色。
adjust = 调整四角
drag-corners = 把四个圆圈拖到盘面的四个角上。
drag-to-another = 如果图片里还有别的题，把四个圆圈拖到它的四个角上。
read = 识别
summary =
    { $doubts ->
        [0] 没有存疑的格子。
       *[other] 请核对{ $doubts }个标有“?”的格子。
    }
corner = 第{ $number }个角。可用方向键移动。

questions = 核对格子
mend = 逐格核对
count = { $number }/{ $total }
is-it = 这是{ $digit }吗？
is-it-empty = 这一格是空的吗？
are-these-notes = 这些只是笔记吗？
are-the-notes =
    { COUNT($notes) ->
        [1] 笔记只有{ LIST($notes) }吗？
       *[other] 笔记是{ LIST($notes) }吗？
    }
yes = 是
otherwise = 如果不是，格子里是什么？
choose-notes = 选好笔记，再按“是”。
whose = 格子里的内容
given = 已知数
mine = 我填的
notes = 笔记

regions-seen = 图片中有锯齿区域，请核对盘面是否一致。
diagonals = 对角线
diagonals-seen = 图片中有对角线。如果只是装饰，请关闭。
diagonals-unseen = 没有发现对角线。如果题目有这条规则，请开启。

too-many-bytes = 这张图片超过100MB。
too-many-pixels = 这张图片超过2.5亿像素。
undecodable = 浏览器打不开这张图片。请改用JPEG、PNG或WebP文件。
no-grid = 图片中没有找到完整的盘面。
no-digits = 没能从盘面中识别出数字。
other-size = 这个盘面是{ $side }×{ $side }的。Nonet能识别9×9、6×6和4×4。
too-much-memory = 打开这张图片约需{ $megabytes }MB内存，而上限是500MB。请先裁剪，或改用它的截图。
cages = 这是杀手数独，无法从图片中识别它的笼。请改为粘贴它的链接或文本。
regions = 这是锯齿数独，但看不清它的区域。请从正上方拍一张更清晰的照片，或粘贴它的链接。
