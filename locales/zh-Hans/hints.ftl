place = 填入{ $digit }
remove = 删去笔记{ LIST($digits) }
remove-many = 全部删去

wrong-entries =
    .title = 数字填错了
    .what = 有{ COUNT($entries) }个数字填错了。先试着改正，再继续吧。
    .where = { LIST($entries) }填错了。
    .remedy = 擦除{ LIST($entries) }，或退回到出错之前。退回也会去掉之后的操作，不过可以撤销。
    .button = 擦除

wrong-entry = { $cell }中的{ $digit }

lost-notes =
    .title = 笔记有遗漏
    .what = 下一步要用到的格子，笔记里漏了正确的数字。
    .where = { LIST($cells) }的笔记里漏了正确的数字。
    .remedy = 把{ LIST($cells) }还能填的数字都补上。
    .button = 补上笔记

beyond =
    .title = 超出技巧范围
    .what = 用Nonet教的技巧，在这里已经推不出新的数字了。你可以揭晓一格。
    .where = 知道{ $cell }的数字，帮助最大。
    .remedy = { $cell }的数字会直接从答案中抄来。之后再用技巧试试。
    .button = 揭晓这一格
