cell-name = 第{ $row }行第{ $column }列：{ LIST($parts, separator: "，") }
contents = { LIST($parts, separator: "，") }
empty = 空
notes = 笔记{ LIST($digits, separator: "、") }
corner = 角标{ LIST($digits, separator: "、") }
coloured-note = { $digit }{ $colour }
given = 已知数
conflict = 冲突
wrong = 填错
doubtful = 存疑
whole-row = 第{ $number }行：{ LIST($cells, separator: "，") }
whole-column = 第{ $number }列：{ LIST($cells, separator: "，") }
whole-box = 第{ $number }宫：{ LIST($cells, separator: "，") }
whole-diagonal = 第{ $number }条对角线：{ LIST($cells, separator: "，") }
whole-region = 第{ $number }区域：{ LIST($cells, separator: "，") }

notes-on = 笔记已开启
notes-off = 笔记已关闭
colours-on = 涂色：按1到4键
colours-off = 涂色已关闭
no-colour-chosen = 未选颜色
eraser-on = 擦除已开启
eraser-off = 擦除已关闭
no-empty-cell = 没有其他空格
selection-cleared = 已取消选择
no-selection = 未选中格子
given-stays = 已知数不能更改
nothing-to-undo = 没有可撤销的操作
nothing-to-fill = 每个空格都有笔记了
chain-ended = 链已结束
no-candidate = 不是这一格的候选数
too-many-links = 连线太多
nothing-to-return-to = 没有可返回的局面
nothing-to-redo = 没有可重做的操作
link-from = 从{ $candidate }开始连线
highlighted = 已高亮{ $digit }
highlight-cleared = 已取消高亮
selected = 已选中{ $count }格

hint-closed = 提示已关闭
offer = { $words }按回车键：{ $label }。

won = 已完成，用时{ $time }
lost = 填错了。机会用完，本局失败
entered = 已填入{ $contents }
repeats = { $contents }重复了。{ $mistakes }
wrong-sum = { $contents }使所在笼的总和不符。{ $mistakes }
is-wrong = { $contents }不对。{ $lives }
note-changed =
    { $is-added ->
        [yes] 已添加笔记{ LIST($digits, separator: "、") }
       *[no] 已删去笔记{ LIST($digits, separator: "、") }
    }
corner-changed =
    { $is-added ->
        [yes] 已添加角标{ LIST($digits, separator: "、") }
       *[no] 已删去角标{ LIST($digits, separator: "、") }
    }
colour-removed = 已清除颜色
link-removed = 已清除连线
bookmark-set = 已设置书签
erased = 已擦除
filled = 已写好笔记
restarted = 已回到开局

returned = 已回到书签
position-opened = 已打开局面
hint-applied = 已采用提示
undone = 已撤销
redone = 已重做
changed-link = { $what }。{ $link }
changed-cells = { $what }。{ $count }格有变化
changed-cell =
    { $others ->
        [0] { $what }。{ $cell }
       *[other] { $what }。{ $cell }。另有{ $others }格有变化
    }
